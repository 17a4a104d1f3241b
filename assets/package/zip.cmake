# The zip of a cross build, with all that its port installs.

set(port windows)
if(EMSCRIPTEN)
  set(port web)
endif()
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME jumplab-${PROJECT_VERSION}-${port})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
include(CPack)
