cmake_minimum_required(VERSION 3.20)
project(host_example C)

# An installed mascon if there is one, else the sources.
find_package(mascon QUIET)
if(NOT mascon_FOUND)
  add_subdirectory(../.. mascon)
endif()

add_executable(example main.c)
target_link_libraries(example PRIVATE mascon::mascon)
