# The C library. docs/integration.md lists the options.
cmake_minimum_required(VERSION 3.20)
project(mascon VERSION 0.1.0 LANGUAGES C)

set(MASCON_SHARES 2 CACHE STRING "Shares of the key: 1 to 4")
set(MASCON_DATA_SHARES "" CACHE STRING "Shares of the data; empty for as many as the key has")
set(MASCON_VARIANT aead128 CACHE STRING "aead128, 128, 128a or 80pq")
set(MASCON_ROTATION 5 CACHE STRING "The offset between shares")
set(MASCON_ISA auto CACHE STRING "auto, c, armv6, armv6m, armv7m, rv32i or rv32zbb")
set(MASCON_PREFIX mascon_ CACHE STRING "What every symbol starts with")
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(MASCON_INSTALL "Add the install rules" ${is_top_level})
if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

include(cmake/library.cmake)
mascon_add_library(mascon SHARES "${MASCON_SHARES}" DATA_SHARES "${MASCON_DATA_SHARES}"
  VARIANT "${MASCON_VARIANT}" ROTATION "${MASCON_ROTATION}" ISA "${MASCON_ISA}"
  PREFIX "${MASCON_PREFIX}")
add_library(mascon::mascon ALIAS mascon)

if(MASCON_INSTALL)
  include(cmake/install.cmake)
endif()
