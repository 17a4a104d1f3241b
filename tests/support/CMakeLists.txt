file(GLOB sources CONFIGURE_DEPENDS *.cpp ../pinned/pinned_scenes.cpp ../pinned/scene_generator.cpp)
add_library(jumplab_test_support STATIC ${sources})
set_target_properties(jumplab_test_support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(jumplab_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(jumplab_test_support PUBLIC jumplab_cli PRIVATE lib::rapidcheck)
jumplab_use_precompiled(jumplab_test_support program)
set_source_files_properties(
  paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "JUMPLAB_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";JUMPLAB_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
add_dependencies(jumplab_test_support jumplab)
