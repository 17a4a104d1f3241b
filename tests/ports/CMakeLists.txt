# These need Wine and the Windows build, so `./run ports` builds and runs them apart from the others.
add_executable(jumplab_wine_tests EXCLUDE_FROM_ALL wine_test.cpp)
target_link_libraries(jumplab_wine_tests PRIVATE jumplab_test_support lib::gtest)
jumplab_use_precompiled(jumplab_wine_tests tests)
