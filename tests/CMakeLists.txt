include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(jumplab_tests ${sources})
target_link_libraries(jumplab_tests PRIVATE jumplab_test_support lib::gtest lib::stb)
if(NOT MSVC)
  target_compile_options(jumplab_tests PRIVATE -O1)  # They take longer to compile than to run.
endif()

gtest_discover_tests(jumplab_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)

add_executable(verify_replays EXCLUDE_FROM_ALL replays/verify_replays.cpp)
target_link_libraries(verify_replays PRIVATE jumplab_storage)
