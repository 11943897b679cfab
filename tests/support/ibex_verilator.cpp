// Runs the Ibex netlist from power-up: ibex_verilator INPUTS TRACE.
// INPUTS has a row of all input bits for each cycle. TRACE gets every flip-flop in every cycle.
#include <fstream>

#include "Vmascon_ibex.h"

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    std::ifstream inputs(argv[1], std::ios::binary);
    std::ofstream trace(argv[2], std::ios::binary);

    Vmascon_ibex core;
    while (inputs.read(reinterpret_cast<char *>(core.given.data()), sizeof core.given)) {
        core.clk_i = 0;
        core.eval();
        trace.write(reinterpret_cast<const char *>(core.state.data()), sizeof core.state);
        core.clk_i = 1;
        core.eval();
    }
    return 0;
}
