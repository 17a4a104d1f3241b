include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(engines|ports)/")
add_executable(jumplab_tests ${sources} fuzz/options.cpp fuzz/readers.cpp)
target_link_libraries(jumplab_tests PRIVATE jumplab_test_support lib::gtest lib::png)
if(JUMPLAB_SANITIZERS)
  target_compile_definitions(jumplab_tests PRIVATE JUMPLAB_SANITIZED)
endif()
jumplab_use_precompiled(jumplab_tests tests)

# Compiling each folder as one file takes a quarter of the time.
set_target_properties(jumplab_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
  string(REGEX REPLACE "/.*" "" folder ${relative})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

# These open real windows, where D-Bus and Mesa leave memory that LeakSanitizer would blame on us.
set(with_real_windows "RealWindow.*:WithADisplay.*:Docs.ShowCommandsThatWork")
set(discovery DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
gtest_discover_tests(jumplab_tests TEST_FILTER -${with_real_windows} ${discovery})
gtest_discover_tests(jumplab_tests TEST_FILTER ${with_real_windows} ${discovery}
                     ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

# What CI runs under the sanitizers. Building all the tests a second time would take too long.
add_executable(jumplab_short_tests EXCLUDE_FROM_ALL window/app/monkey_test.cpp
               pinned/pinned_scenes_test.cpp fuzz/seeds_test.cpp fuzz/options.cpp fuzz/readers.cpp)
target_link_libraries(jumplab_short_tests PRIVATE jumplab_test_support lib::gtest)
jumplab_use_precompiled(jumplab_short_tests tests)

# What the manual's worked examples add their tests to.
add_executable(jumplab_example_tests EXCLUDE_FROM_ALL physics/level/things_test.cpp
               physics/player/moves_test.cpp physics/player/trigger_test.cpp)
target_link_libraries(jumplab_example_tests PRIVATE jumplab_test_support lib::gtest)
jumplab_use_precompiled(jumplab_example_tests tests)

add_subdirectory(engines)
add_subdirectory(ports)
