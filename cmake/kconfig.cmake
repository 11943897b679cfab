# mascon_add_kconfig_library(<name>) adds the library with the options of the file Kconfig.
include("${CMAKE_CURRENT_LIST_DIR}/library.cmake")

function(mascon_add_kconfig_library name)
  set(options SHARES "${CONFIG_MASCON_SHARES}")
  if(CONFIG_MASCON_LEVELED)
    list(APPEND options DATA_SHARES 1)
  endif()
  if(CONFIG_MASCON_REDUNDANT)
    list(APPEND options REDUNDANCY 2)
  endif()
  mascon_add_library(${name} ${options})
endfunction()
