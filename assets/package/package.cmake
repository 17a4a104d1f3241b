# What `cmake --install` copies, and the .deb and .tar.gz that CPack makes of it.

include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/jumplab)
set(private_libraries lib/jumplab)

install(TARGETS jumplab)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/jumplab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/jumplab.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE DESTINATION ${documents})
install(FILES LICENSE RENAME copyright DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents} PATTERN make EXCLUDE PATTERN animate EXCLUDE
        PATTERN tutorial EXCLUDE)
install(FILES third_party/README.md DESTINATION ${documents}/third_party)

# The licences of what is compiled in or goes in the archive, where Debian's packages supply them.
foreach(package libimgui-dev libcli11-dev nlohmann-json3-dev fonts-inter fonts-jetbrains-mono
                libfmt-dev libtomlplusplus-dev libpugixml-dev libstb-dev libutfcpp-dev
                libfast-float-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} RENAME ${package}.copyright DESTINATION ${documents}/third_party)
  endif()
endforeach()

set_target_properties(jumplab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# The archive brings the libraries that a desktop may lack, or have in another version.
set_target_properties(jumplab PROPERTIES INSTALL_RPATH $ORIGIN/../${private_libraries})
install(CODE "
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:jumplab> RESOLVED_DEPENDENCIES_VAR found
       PRE_INCLUDE_REGEXES fmt tomlplusplus pugixml stb webp PRE_EXCLUDE_REGEXES .)
  file(INSTALL \${found} DESTINATION \${CMAKE_INSTALL_PREFIX}/${private_libraries} FOLLOW_SYMLINK_CHAIN)"
        COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME jumplab)
set(CPACK_PACKAGE_FILE_NAME jumplab-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Jump Lab project")
set(CPACK_PACKAGE_DESCRIPTION
    "Tune the movement of a 2D game with live sliders, rewind to see why a jump\nfailed, and check which jumps of a level a change breaks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
include(CPack)
