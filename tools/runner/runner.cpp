// Drives one Unicorn engine for the fault campaign, which starts millions of short runs. Unicorn's
// own limit calls a function before each instruction; the limit here costs one call for each block.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace nb = nanobind;
using namespace nb::literals;

namespace {

// These follow unicorn.h. The functions are those of the library that Python has loaded.
struct Engine;
struct Context;
struct Translation {
    uint64_t address;
    int rights;
};
constexpr int HOOK_BLOCK = 1 << 3;
constexpr int HOOK_TLB_FILL = 1 << 17;
constexpr int READ_WRITE = 3;
constexpr int READ_WRITE_EXECUTE = 7;

template <typename Target> void point(Target *&pointer, const nb::object &address) {
    pointer = reinterpret_cast<Target *>(nb::cast<uintptr_t>(address)); // NOLINT(*-int-to-ptr)
}

struct Unicorn {
    explicit Unicorn(const nb::callable &address_of) {
        point(start, address_of("uc_emu_start"));
        point(stop, address_of("uc_emu_stop"));
        point(add_hook, address_of("uc_hook_add"));
        point(read_registers, address_of("uc_reg_read_batch"));
        point(write_registers, address_of("uc_reg_write_batch"));
        point(restore_context, address_of("uc_context_restore"));
    }

    int (*start)(Engine *, uint64_t, uint64_t, uint64_t, size_t) = nullptr;
    int (*stop)(Engine *) = nullptr;
    int (*add_hook)(Engine *, size_t *, int, void *, void *, uint64_t, uint64_t, ...) = nullptr;
    int (*read_registers)(Engine *, const int *, void **, int) = nullptr;
    int (*write_registers)(Engine *, const int *, void *const *, int) = nullptr;
    int (*restore_context)(Engine *, Context *) = nullptr;
};

void check(int error) {
    if (error != 0)
        throw std::runtime_error("the emulator refuses a call of the fault campaign");
}

class Runner {
  public:
    Runner(const nb::callable &address_of, const nb::object &engine, const nb::object &reset,
           std::vector<int> registers, const nb::object &values, uint32_t return_address,
           const nb::object &stack)
        : unicorn_(address_of), registers_(std::move(registers)), return_address_(return_address),
          stack_start_(nb::cast<uint64_t>(stack.attr("start"))),
          stack_stop_(nb::cast<uint64_t>(stack.attr("stop"))) {
        point(engine_, engine);
        point(reset_, reset);
        uint64_t *first = nullptr;
        point(first, values);
        for (size_t index = 0; index < registers_.size(); ++index)
            values_.push_back(first + index);
        hook_everywhere(HOOK_BLOCK, reinterpret_cast<void *>(on_block));
        hook_everywhere(HOOK_TLB_FILL, reinterpret_cast<void *>(on_new_page));
    }

    void load() {
        check(unicorn_.restore_context(engine_, reset_));
        check(unicorn_.write_registers(engine_, registers_.data(), values_.data(), count()));
    }

    void store() {
        check(unicorn_.read_registers(engine_, registers_.data(), values_.data(), count()));
    }

    std::optional<uint64_t> run(uint32_t address, uint64_t most_bytes) {
        if (start(address, most_bytes, 0) && has_returned_)
            return bytes_;
        return std::nullopt;
    }

    bool step(uint32_t address, size_t instructions) {
        return start(address, UINT64_MAX, instructions);
    }

  private:
    // Unicorn translates the code at a run's end address afresh each time. So it is given one at
    // which no instruction can start, this far into the page of the return address.
    static constexpr uint64_t NOWHERE = 0xFFF;

    [[nodiscard]] int count() const { return static_cast<int>(registers_.size()); }

    bool start(uint32_t address, uint64_t most_bytes, size_t instructions) {
        bytes_ = 0;
        most_bytes_ = most_bytes;
        has_returned_ = false;
        load();
        const uint64_t end = return_address_ + NOWHERE;
        const int error = unicorn_.start(engine_, address, end, 0, instructions);
        store();
        return error == 0 && bytes_ <= most_bytes_;
    }

    void hook_everywhere(int kind, void *callback) {
        size_t handle = 0;
        check(unicorn_.add_hook(engine_, &handle, kind, callback, this, 1, 0));
    }

    static void on_block(Engine *engine, uint64_t address, uint32_t size, Runner *self) {
        if (address == self->return_address_)
            self->has_returned_ = true;
        else
            self->bytes_ += size;
        if (self->has_returned_ || self->bytes_ > self->most_bytes_)
            self->unicorn_.stop(engine);
    }

    // A store to a page that might hold code takes Unicorn's slow path, on which it also checks the
    // rights that the memory was mapped with.
    static bool on_new_page(Engine * /*engine*/, uint64_t address, int /*access*/,
                            Translation *page, const Runner *self) {
        const bool is_stack = self->stack_start_ <= address && address < self->stack_stop_;
        *page = {address, is_stack ? READ_WRITE : READ_WRITE_EXECUTE};
        return true;
    }

    Unicorn unicorn_;
    Engine *engine_ = nullptr;
    Context *reset_ = nullptr;
    std::vector<int> registers_;
    std::vector<void *> values_;
    uint64_t return_address_, stack_start_, stack_stop_;
    uint64_t bytes_ = 0, most_bytes_ = 0;
    bool has_returned_ = false;
};

} // namespace

NB_MODULE(_runner, module) { // NOLINT(performance-unnecessary-value-param)
    using Object = const nb::object &;
    nb::class_<Runner>(module, "Runner") // NOLINT(performance-unnecessary-value-param)
        .def(nb::init<const nb::callable &, Object, Object, std::vector<int>, Object, uint32_t,
                      Object>(),
             "address_of"_a, "engine"_a, "reset"_a, "registers"_a, "values"_a, "return_address"_a,
             "stack"_a)
        .def("store", &Runner::store)
        .def("run", &Runner::run, "address"_a, "most_bytes"_a)
        .def("step", &Runner::step, "address"_a, "instructions"_a);
}
