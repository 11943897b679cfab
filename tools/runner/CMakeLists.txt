mascon_native_module(_runner tools/mascon/faults runner.cpp)
