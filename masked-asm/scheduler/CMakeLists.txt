mascon_native_module(_scheduler masked-asm/mascon_gen
  module.cpp moves.cpp neighbours.cpp oracle.cpp pipeline.cpp ports.cpp progress.cpp search.cpp)
