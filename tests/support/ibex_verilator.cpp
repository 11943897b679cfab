// Runs the Ibex netlist from reset: ibex_verilator IMAGE CYCLES TRACE.
// IMAGE is the instruction memory from address 0. TRACE gets every flip-flop in every cycle.
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iterator>
#include <string>

#include "Vmascon_ibex.h"

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;
    std::ifstream file(argv[1], std::ios::binary);
    const std::string image(std::istreambuf_iterator<char>(file), {});
    std::ofstream trace(argv[3], std::ios::binary);

    Vmascon_ibex core;
    core.rst_ni = 1; // so that the reset has an edge
    core.eval();
    for (int cycle = 0, cycles = std::stoi(argv[2]); cycle < cycles; cycle++) {
        core.clk_i = 0;
        core.rst_ni = cycle > 0;
        core.eval();
        trace.write(reinterpret_cast<const char *>(core.state.data()), sizeof core.state);
        const bool fetching = core.instr_req_o;
        const size_t address = core.instr_addr_o;
        core.clk_i = 1;
        core.eval();
        if (fetching && address + 4 <= image.size())
            std::memcpy(&core.instr_rdata_i, image.data() + address, 4);
    }
    return 0;
}
