# For find_package(mascon) and pkg-config. Both hand the configuration's macros to the caller.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mascon")
install(TARGETS mascon EXPORT mascon INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/mascon TYPE INCLUDE)
install(EXPORT mascon NAMESPACE mascon:: FILE mascon-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(mascon-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/mascon-config-version.cmake" DESTINATION "${package_folder}")

get_target_property(macros mascon INTERFACE_COMPILE_DEFINITIONS)
list(JOIN macros " -D" macros)
file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(WRITE "${PROJECT_BINARY_DIR}/mascon.pc" "Name: mascon
Description: Masked Ascon for microcontrollers
Version: ${PROJECT_VERSION}
Cflags: -I\${pcfiledir}/${headers} -D${macros}
Libs: -L\${pcfiledir}/.. -lmascon
")
install(FILES "${PROJECT_BINARY_DIR}/mascon.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
