add_executable(jumplab_fuzzer fuzzer.cpp options.cpp readers.cpp)
target_include_directories(jumplab_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(jumplab_fuzzer PRIVATE jumplab_cli)
target_link_options(jumplab_fuzzer PRIVATE -fsanitize=fuzzer)
