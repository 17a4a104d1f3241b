# jumplab_layer(<name> [WHOLE] [PUBLIC <library>...] [PRIVATE <library>...])
#
# The folder `files` becomes the target `jumplab_files`. Each of its modules is compiled as one
# file, since most of a build's time goes to reading headers. With WHOLE, all of them together are.
function(jumplab_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WHOLE" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX ^cli/ports/)
  add_library(jumplab_${name} STATIC ${sources})
  set_target_properties(jumplab_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    set(group ${name})
    if(NOT arg_WHOLE AND source MATCHES "^${name}/([^/]+)/")
      set(group ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_include_directories(jumplab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(jumplab_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# The tick is many small functions in several modules, which are inlined only within one file.
jumplab_layer(physics WHOLE)
jumplab_layer(analysis PUBLIC jumplab_physics lib::threads PRIVATE lib::fmt lib::fast_float)
jumplab_layer(files PUBLIC jumplab_analysis lib::fmt lib::json lib::utf8 lib::toml
              PRIVATE lib::fast_float lib::compression lib::xml lib::png lib::image lib::webp)
jumplab_layer(session PUBLIC jumplab_files)
jumplab_layer(window PUBLIC jumplab_session lib::sdl lib::sdl_ttf lib::imgui)
jumplab_layer(cli PUBLIC jumplab_window PRIVATE lib::cli11)
target_compile_definitions(jumplab_cli PRIVATE JUMPLAB_VERSION="${PROJECT_VERSION}")

foreach(layer physics analysis)
  jumplab_use_precompiled(jumplab_${layer} simulation)
endforeach()
foreach(layer files session window cli)
  jumplab_use_precompiled(jumplab_${layer} program)
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Loading x and y as one just after storing them apart stalls the processor.
  target_compile_options(jumplab_physics PUBLIC -fno-tree-slp-vectorize)
  set(inline_freely -O3 --param=inline-unit-growth=300 --param=large-function-growth=600
                    --param=max-inline-insns-auto=200 --param=max-inline-insns-single=400)
  target_compile_options(jumplab_physics PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")
endif()

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB asset_entries CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/*/*.toml ${assets}/*/*.tape)
list(TRANSFORM asset_entries REPLACE "^.+$" "\\0=${assets}/\\0")
jumplab_embed(jumplab_files embedded_assets ${asset_entries})

file(GLOB_RECURSE kit_entries CONFIGURE_DEPENDS RELATIVE ${assets}/kit ${assets}/kit/*)
list(TRANSFORM kit_entries REPLACE "^.+$" "\\0=${assets}/kit/\\0")
jumplab_embed(jumplab_files embedded_kit ${kit_entries})

set(font_entries
    regular=${JUMPLAB_FONT_REGULAR} bold=${JUMPLAB_FONT_BOLD} mono=${JUMPLAB_FONT_MONO})
list(FILTER font_entries EXCLUDE REGEX "(-NOTFOUND|=)$")
jumplab_embed(jumplab_window embedded_fonts ${font_entries})

# A port gives the modules above what they ask of a platform, and makes the programs.
if(EMSCRIPTEN)
  add_subdirectory(cli/ports/web)
elseif(WIN32)
  add_subdirectory(cli/ports/windows)
else()
  add_subdirectory(cli/ports/unix)
endif()
