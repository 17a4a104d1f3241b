# Prepares `./run lint`. clang-tidy spends most of its time in library headers, so each folder is
# checked as one file. The analyzer looks into included sources only if that file's name contains
# "UnifiedSource".

file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR} src/*/* src/cli tests/*)
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE includes CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER includes EXCLUDE REGEX "/windows\\.cpp$")
  if(NOT includes)
    continue()
  endif()
  list(TRANSFORM includes REPLACE "^.+$" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
  string(JOIN "" text ${includes})
  set(unified ${PROJECT_BINARY_DIR}/lint/${folder}/UnifiedSource.cpp)
  file(CONFIGURE OUTPUT ${unified} CONTENT "${text}")
  list(APPEND unified_sources ${unified})
  string(APPEND jobs "\"${unified}\"\n")
endforeach()
file(CONFIGURE OUTPUT lint/jobs CONTENT "${jobs}")
configure_file(.clang-tidy lint/.clang-tidy COPYONLY)
configure_file(tests/.clang-tidy lint/tests/.clang-tidy COPYONLY)

# Never built: it only puts the files into compile_commands.json.
add_library(jumplab_lint OBJECT EXCLUDE_FROM_ALL ${unified_sources})
target_link_libraries(jumplab_lint PRIVATE jumplab_test_support lib::benchmark lib::peers lib::cli11 lib::gtest
                                           lib::compression lib::json lib::sdl_ttf lib::png lib::toml lib::xml
                                           lib::fast_float lib::rapidcheck)
target_compile_definitions(jumplab_lint PRIVATE JUMPLAB_VERSION="0" JUMPLAB_SOURCE_DIR="."
                                                JUMPLAB_BINARY_DIR=".")
