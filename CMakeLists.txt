cmake_minimum_required(VERSION 3.25)
project(JumpLab VERSION 0.1.0 DESCRIPTION "A playground for 2D game feel" LANGUAGES CXX)

option(JUMPLAB_TESTS "Build the tests" OFF)
option(JUMPLAB_BENCHMARKS "Build the benchmarks" OFF)
option(JUMPLAB_STRICT "Treat compiler warnings as errors" OFF)
set(JUMPLAB_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${JUMPLAB_STRICT})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT MSVC)
  # A fused multiply-add rounds differently, and traces must match bit for bit across compilers.
  add_compile_options(-ffp-contract=off)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                      -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2
                      -Wimplicit-fallthrough -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # It fires inside std::string (GCC bug 105329).
endif()
if(JUMPLAB_SANITIZERS)
  add_compile_options(-O1 -fsanitize=${JUMPLAB_SANITIZERS} -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${JUMPLAB_SANITIZERS})
endif()

include(third_party/libraries.cmake)
include(third_party/fonts.cmake)
include(assets/embed.cmake)

add_subdirectory(src)
if(JUMPLAB_TESTS OR JUMPLAB_BENCHMARKS)
  add_subdirectory(tests/support)
endif()
if(JUMPLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(JUMPLAB_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(JUMPLAB_TESTS AND JUMPLAB_BENCHMARKS)
  include(.ci/lint.cmake)
endif()
