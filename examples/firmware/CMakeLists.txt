# cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cortex-m4.cmake    (or rv32.cmake)
cmake_minimum_required(VERSION 3.20)
project(firmware_example C)

set(MASCON_DATA_SHARES 1 CACHE STRING "")
add_subdirectory(../.. mascon)

add_executable(firmware.elf main.c board.c)
target_link_libraries(firmware.elf PRIVATE mascon::mascon gcc)
target_link_options(firmware.elf PRIVATE -nostdlib -Wl,--gc-sections
  "-T${CMAKE_CURRENT_SOURCE_DIR}/firmware.ld")
