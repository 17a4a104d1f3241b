# These need Godot and Mono, so `./run engines` builds and runs them apart from the other tests.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(jumplab_engine_tests EXCLUDE_FROM_ALL ${sources})
target_link_libraries(jumplab_engine_tests PRIVATE jumplab_test_support lib::gtest)
jumplab_use_precompiled(jumplab_engine_tests tests)
