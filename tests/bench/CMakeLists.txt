file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(jumplab_bench ${sources})
target_link_libraries(jumplab_bench PRIVATE jumplab_test_support lib::benchmark lib::peers)
