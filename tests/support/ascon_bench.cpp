// APB masters around a Verilated ascon_apb, loaded by ascon_bench.py.
// RTL has one master. A netlist has LANES = 64: each of its wires is a word, with a core a bit.
#include <cstdint>
#include <memory>
#include <random>

#include "Vcore.h"
#include "mascon_hw.h"

namespace {

enum Kind : uint32_t { Read, Write, Reset };
enum Outcome : uint32_t { Okay, Error, GivenUp };

struct Transfer {
    uint32_t kind, address, data;
    uint32_t idle;     // Cycles before it, in which the bus talks to someone else.
    uint32_t patience; // Wait states after which the master gives up.
};

struct Response {
    uint32_t data, outcome, waits;
    uint32_t glimpsed; // The OR of prdata over the wait states.
};

#if LANES == 1
template <class Port> void put(Port &port, int width, int, uint64_t value) {
    port = static_cast<Port>(value & ((uint64_t{1} << width) - 1));
}
template <class Port> uint32_t get(Port &port, int, int) {
    return port;
}
#else
template <class Port> void put(Port &port, int width, int lane, uint64_t value) {
    for (int bit = 0; bit < width; bit++)
        port[bit] ^= ((port[bit] >> lane ^ value >> bit) & 1) << lane;
}
template <class Port> uint32_t get(Port &port, int width, int lane) {
    uint32_t value = 0;
    for (int bit = 0; bit < width; bit++)
        value |= static_cast<uint32_t>(port[bit] >> lane & 1) << bit;
    return value;
}
#endif

std::unique_ptr<VerilatedContext> context;
std::unique_ptr<Vcore> core;
std::mt19937_64 generator;
uint32_t transfers_before_reset;

struct Master {
    uint32_t next = 0, end = 0, cycle = 0;
    bool parked = false;

    void park(int lane) {
        put(core->rst_ni, 1, lane, 1);
        put(core->psel_i, 1, lane, 0);
    }

    void drive(int lane, const Transfer &transfer) const {
        if (cycle > transfer.idle + 1)
            return;
        const bool ours = cycle >= transfer.idle && transfer.kind != Reset;
        put(core->rst_ni, 1, lane, cycle < transfer.idle || transfer.kind != Reset);
        put(core->psel_i, 1, lane, ours);
        put(core->penable_i, 1, lane, ours ? cycle > transfer.idle : generator());
        put(core->pwrite_i, 1, lane, ours ? transfer.kind == Write : generator());
        put(core->paddr_i, 8, lane, ours ? transfer.address : generator() & 0x3c);
        put(core->pwdata_i, 32, lane, ours ? transfer.data : generator());
    }

    void sample(int lane, const Transfer &transfer, Response &response) {
        bool over = transfer.kind == Reset && cycle == transfer.idle;
        if (cycle > transfer.idle) {
            const uint32_t data = transfer.kind == Read ? get(core->prdata_o, 32, lane) : 0;
            over = get(core->pready_o, 1, lane) != 0;
            if (over) {
                response.data = data;
                response.outcome = get(core->pslverr_o, 1, lane) ? Error : Okay;
            } else {
                response.glimpsed |= data;
                over = ++response.waits > transfer.patience;
                response.outcome = GivenUp;
            }
        }
        cycle = over ? 0 : cycle + 1;
        next += over;
    }
};

void feed_random() {
#if LANES == 1
    core->random_i = generator();
#else
    for (int bit = 0; bit < 64; bit++)
        core->random_i[bit] = generator();
#endif
}

} // namespace

// Every flip-flop starts with a random value.
extern "C" void bench_power_up(int seed) {
    core.reset();
    context = std::make_unique<VerilatedContext>();
    context->threads(1);
    context->randReset(2);
    context->randSeed(seed);
    core = std::make_unique<Vcore>(context.get());
    generator.seed(seed);
    transfers_before_reset = 0;
}

// Script i is transfers[starts[i]] up to transfers[starts[i + 1]]. Each goes to a free master.
extern "C" void bench_run(const Transfer *transfers, const uint32_t *starts, uint32_t scripts,
                          Response *responses) {
    Master masters[LANES];
    for (uint32_t script = 0;;) {
        bool active = false;
        for (int lane = 0; lane < LANES; lane++) {
            Master &master = masters[lane];
            for (; master.next == master.end && script < scripts; script++)
                master = {starts[script], starts[script + 1]};
            if (master.next != master.end)
                master.drive(lane, transfers[master.next]);
            else if (!master.parked)
                master.park(lane);
            master.parked = master.next == master.end;
            active |= !master.parked;
        }
        if (!active)
            return;
        feed_random();
        core->clk_i = 0;
        core->eval();
        for (int lane = 0; lane < LANES; lane++)
            if (Master &master = masters[lane]; !master.parked)
                master.sample(lane, transfers[master.next], responses[master.next]);
        core->clk_i = 1;
        core->eval();
    }
}

extern "C" void bench_reset_before_driver_transfer(uint32_t number) {
    transfers_before_reset = number;
}

static uint32_t driver_transfer(Kind kind, uintptr_t address, uint32_t data) {
    const bool reset = transfers_before_reset != 0 && --transfers_before_reset == 0;
    if (address > 0xff)
        return 0; // Nothing is mapped there.
    const Transfer script[] = {{Reset, 0, 0, 0, 0},
                               {kind, static_cast<uint32_t>(address), data, 0, 10000}};
    const uint32_t starts[] = {reset ? 0U : 1U, 2};
    Response responses[2] = {};
    bench_run(script, starts, 1, responses);
    return responses[1].data;
}

uint32_t mascon_hw_read(uintptr_t address) {
    return driver_transfer(Read, address, 0);
}
void mascon_hw_write(uintptr_t address, uint32_t value) {
    driver_transfer(Write, address, value);
}
