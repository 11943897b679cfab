# cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cortex-m0.cmake -DKEY_FILE=...
cmake_minimum_required(VERSION 3.20)
project(bootloader C)

set(KEY_FILE "" CACHE FILEPATH "The device's key, raw or in hexadecimal")
if(NOT EXISTS "${KEY_FILE}")
  message(FATAL_ERROR "Set KEY_FILE to the file that holds the device's key")
endif()
find_program(MASCON_COMMAND mascon REQUIRED)

set(MASCON_SHARES 2)
set(MASCON_DATA_SHARES 1)
add_subdirectory(../.. mascon)

add_custom_command(OUTPUT key/key.inc DEPENDS "${KEY_FILE}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E rm -rf key
  COMMAND "${MASCON_COMMAND}" key split "${KEY_FILE}" --shares ${MASCON_SHARES} --out key)

add_executable(bootloader.elf main.c board.c key/key.inc)
target_include_directories(bootloader.elf PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/key")
target_link_libraries(bootloader.elf PRIVATE mascon::mascon gcc)
# Sorted by their alignment, the sections need less padding.
target_link_options(bootloader.elf PRIVATE -nostdlib -Wl,--gc-sections,--sort-section=alignment
  "-T${CMAKE_CURRENT_SOURCE_DIR}/${BOARD}.ld")

# Any verdict but "secure" fails the build.
add_custom_command(OUTPUT proven DEPENDS bootloader.elf VERBATIM
  COMMAND "${MASCON_COMMAND}" verify bootloader.elf
  COMMAND "${CMAKE_COMMAND}" -E touch proven)
add_custom_target(proof ALL DEPENDS proven)
