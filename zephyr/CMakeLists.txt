# The repository as a module of Zephyr.
if(CONFIG_MASCON)
  # These name the core. The library looks for them among its folder's options, to choose the
  # assembly.
  add_compile_options(${TOOLCHAIN_C_FLAGS})
  include("${CMAKE_CURRENT_LIST_DIR}/../cmake/kconfig.cmake")
  mascon_add_kconfig_library(mascon)

  # Callers must be compiled with the library's own macros.
  get_target_property(macros mascon INTERFACE_COMPILE_DEFINITIONS)
  zephyr_compile_definitions(${macros})
  zephyr_include_directories("${CMAKE_CURRENT_LIST_DIR}/../include")
  target_link_libraries(mascon PRIVATE zephyr_interface)
  zephyr_append_cmake_library(mascon)
endif()
