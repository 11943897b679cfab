mascon_native_module(_kernel tvla/mascon_tvla module.cpp dispatch.cpp statistics.cpp)

# loops.cpp is compiled once for each instruction set; dispatch.cpp picks one at run time.
function(kernel_loops name)
  add_library(loops_${name} OBJECT loops.cpp)
  set_target_properties(loops_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  target_compile_definitions(loops_${name} PRIVATE MASCON_LOOPS=${name}_loops)
  target_compile_options(loops_${name} PRIVATE -O2 -Wall -Wextra -ffp-contract=fast ${ARGN})
  target_link_libraries(_kernel PRIVATE loops_${name})
endfunction()

kernel_loops(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  kernel_loops(avx2 -mavx2 -mfma)
  kernel_loops(avx512 -mavx512f -mfma)
  target_compile_definitions(_kernel PRIVATE MASCON_X86)
endif()
