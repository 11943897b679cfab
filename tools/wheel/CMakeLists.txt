# The native Python modules, and the sources that an installed mascon builds from.
cmake_minimum_required(VERSION 3.20)
project(mascon_python LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
get_filename_component(ROOT "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Threads REQUIRED)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
                OUTPUT_STRIP_TRAILING_WHITESPACE OUTPUT_VARIABLE nanobind_ROOT)
find_package(nanobind CONFIG REQUIRED)

# mascon_native_module(_name <package folder> <sources>...). A checkout gets the module in place.
function(mascon_native_module name package)
  nanobind_add_module(${name} NOMINSIZE ${ARGN})
  target_compile_options(${name} PRIVATE -Wall -Wextra)
  target_link_libraries(${name} PRIVATE Threads::Threads)
  string(REGEX REPLACE "^[^/]+/(.*)" "\\1" package_name "${package}")
  if(SKBUILD)
    install(TARGETS ${name} LIBRARY DESTINATION "${package_name}")
  else()
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${name}>" "${ROOT}/${package}/${name}.new.so"
      COMMAND "${CMAKE_COMMAND}" -E rename "${ROOT}/${package}/${name}.new.so"
              "${ROOT}/${package}/$<TARGET_FILE_NAME:${name}>")
  endif()
endfunction()

foreach(module verification/engine tvla/kernel tvla/tracer masked-asm/scheduler tools/runner)
  add_subdirectory("${ROOT}/${module}" "${module}")
endforeach()

if(SKBUILD)
  foreach(folder include leveled masked-asm masked-c plain netlists cmake)
    install(DIRECTORY "${ROOT}/${folder}" DESTINATION mascon/sources
            REGEX "mascon_gen|masked-asm/scheduler" EXCLUDE)
  endforeach()
  install(DIRECTORY "${ROOT}/tvla/firmware" DESTINATION mascon/sources/tvla)
  install(FILES "${ROOT}/CMakeLists.txt" "${ROOT}/LICENSE" DESTINATION mascon/sources)
endif()
