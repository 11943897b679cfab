set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
set(CMAKE_C_FLAGS_INIT "-march=rv32i -mabi=ilp32 -ffreestanding -O2 -g")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
