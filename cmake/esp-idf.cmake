# The repository as a component of ESP-IDF. While ESP-IDF only collects what each component
# requires, this first call ends the file.
idf_component_register()

include("${CMAKE_CURRENT_LIST_DIR}/kconfig.cmake")
mascon_add_kconfig_library(mascon)
target_link_libraries(${COMPONENT_LIB} INTERFACE mascon)
