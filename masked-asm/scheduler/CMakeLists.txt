mascon_native_module(_scheduler masked-asm/mascon_gen
  module.cpp neighbours.cpp oracle.cpp pipeline.cpp ports.cpp search.cpp)
