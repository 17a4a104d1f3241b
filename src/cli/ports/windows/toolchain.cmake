set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# That warning fires inside std::optional and std::variant here. The build for Linux keeps it.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -Wno-maybe-uninitialized")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
