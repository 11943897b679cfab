# The C library. docs/building.md lists the options.
cmake_minimum_required(VERSION 3.20)
# As a component of ESP-IDF. A component of your own may still add this folder as a subdirectory.
if(ESP_PLATFORM AND (CMAKE_BUILD_EARLY_EXPANSION OR COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR))
  include("${CMAKE_CURRENT_LIST_DIR}/cmake/esp-idf.cmake")
  return()
endif()
project(mascon VERSION 0.2.0 LANGUAGES C)

# Before CMake 3.21's policy CMP0126, making a cache entry drops a plain variable of its name.
function(mascon_setting name default meaning)
  if(NOT DEFINED ${name} OR DEFINED CACHE{${name}})
    set(${name} "${default}" CACHE STRING "${meaning}")
  endif()
endfunction()

mascon_setting(MASCON_SHARES 2 "Shares of the key: 1 to 4")
mascon_setting(MASCON_DATA_SHARES "" "Shares of the data; empty for as many as the key has")
mascon_setting(MASCON_VARIANT aead128 "aead128, 128, 128a or 80pq")
mascon_setting(MASCON_ROTATION 5 "The offset between shares")
mascon_setting(MASCON_REFRESH ""
  "round for fresh masks between the rounds, or none; empty for round above two shares")
mascon_setting(MASCON_MASK_INTERRUPTS "" "ON for RV32 code in machine mode; empty to ask the SDK")
mascon_setting(MASCON_REDUNDANCY 1 "2 to compute everything twice, against faults")
mascon_setting(MASCON_ISA auto "auto, c, or an instruction set that docs/targets.md lists")
mascon_setting(MASCON_PREFIX mascon_ "What every symbol starts with")
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(MASCON_INSTALL "Add the install rules" ${is_top_level})
if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

include(cmake/library.cmake)
mascon_add_library(mascon SHARES "${MASCON_SHARES}" DATA_SHARES "${MASCON_DATA_SHARES}"
  VARIANT "${MASCON_VARIANT}" ROTATION "${MASCON_ROTATION}" ISA "${MASCON_ISA}"
  REFRESH "${MASCON_REFRESH}" MASK_INTERRUPTS "${MASCON_MASK_INTERRUPTS}"
  REDUNDANCY "${MASCON_REDUNDANCY}" PREFIX "${MASCON_PREFIX}")
add_library(mascon::mascon ALIAS mascon)

if(MASCON_INSTALL)
  include(cmake/install.cmake)
endif()
