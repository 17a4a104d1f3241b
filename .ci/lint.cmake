# Prepares `./run lint`.

# clang-tidy spends most of its time in library headers, so each folder is checked as one file. The
# analyzer looks into included sources only if that file's name contains "UnifiedSource".
file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR} src/*/* src/cli tests/*)
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/ports/(web|windows)/")  # `./run ports` checks them.
  if(NOT sources)
    continue()
  endif()
  list(TRANSFORM sources REPLACE "^.+$" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
  string(JOIN "" text ${sources})
  set(unified ${PROJECT_BINARY_DIR}/lint/${folder}/UnifiedSource.cpp)
  file(CONFIGURE OUTPUT ${unified} CONTENT "${text}")
  list(APPEND unified_sources ${unified})
  string(APPEND jobs "\"${unified}\"\n")
endforeach()
file(CONFIGURE OUTPUT lint/jobs CONTENT "${jobs}")
configure_file(.clang-tidy lint/.clang-tidy COPYONLY)
configure_file(tests/.clang-tidy lint/tests/.clang-tidy COPYONLY)

# The build compiles a module at a time, which would hide a missing include. A source file includes
# its own header first, which shows that the header compiles alone too. The other headers get a
# source file here.
file(GLOB_RECURSE each_file CONFIGURE_DEPENDS src/*.cpp)
list(FILTER each_file EXCLUDE REGEX "/ports/(web|windows)/")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*.h)
list(FILTER headers EXCLUDE REGEX "/ports/(web|windows)/")
foreach(header IN LISTS headers)
  string(REGEX REPLACE "h$" "cpp" source ${header})
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/${source})
    file(CONFIGURE OUTPUT lint/headers/${source} CONTENT "#include \"${header}\"\n")
    list(APPEND each_file ${PROJECT_BINARY_DIR}/lint/headers/${source})
  endif()
endforeach()

add_library(jumplab_each_file OBJECT EXCLUDE_FROM_ALL ${each_file})
target_compile_options(jumplab_each_file PRIVATE -fsyntax-only)
jumplab_use_precompiled(jumplab_each_file program)
# Never built: it only puts the files into compile_commands.json.
add_library(jumplab_lint OBJECT EXCLUDE_FROM_ALL ${unified_sources})
foreach(target jumplab_each_file jumplab_lint)
  target_link_libraries(
    ${target} PRIVATE jumplab_test_support lib::benchmark lib::peers lib::cli11 lib::gtest lib::json
                      lib::compression lib::sdl_ttf lib::png lib::xml lib::fast_float lib::rapidcheck
                      lib::image lib::webp PkgConfig::FONTCONFIG)
  target_compile_definitions(${target} PRIVATE JUMPLAB_VERSION="0" JUMPLAB_SOURCE_DIR="."
                                               JUMPLAB_BINARY_DIR=".")
endforeach()
