# jumplab_module(<folder> [USES <folder>...] [PUBLIC <library>...] [PRIVATE <library>...])
function(jumplab_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/operating_system/[a-z]+\\.cpp$")
  list(TRANSFORM arg_USES PREPEND jumplab_)
  add_library(jumplab_${folder} STATIC ${sources})
  target_include_directories(jumplab_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(jumplab_${folder} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

jumplab_module(sim)
set_target_properties(jumplab_sim PROPERTIES UNITY_BUILD_BATCH_SIZE 0)  # So that a tick can be inlined.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Loading x and y as one just after storing them apart stalls the processor.
  target_compile_options(jumplab_sim PUBLIC -fno-tree-slp-vectorize)
  # The tick is many small functions, and inlining them freely makes it a fifth faster.
  set(inline_freely -O3 --param=inline-unit-growth=300 --param=large-function-growth=600
                    --param=max-inline-insns-auto=200 --param=max-inline-insns-single=400)
  target_compile_options(jumplab_sim PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")
endif()
jumplab_module(analysis USES sim PUBLIC lib::threads PRIVATE lib::fmt)
jumplab_module(input USES sim)
jumplab_module(preferences USES input)
jumplab_module(sound USES sim)
jumplab_module(formats USES analysis input preferences PUBLIC lib::fmt PRIVATE lib::toml lib::png)
jumplab_module(maps USES formats PRIVATE lib::compression lib::json lib::toml lib::xml)
jumplab_module(storage USES maps)
jumplab_module(workbench USES storage sound)
jumplab_module(scene USES analysis preferences PRIVATE lib::fmt)
jumplab_module(platform USES input PUBLIC lib::sdl)
jumplab_module(render USES scene platform PUBLIC lib::imgui PRIVATE lib::sdl_ttf)
jumplab_module(ui USES workbench render)
jumplab_module(app USES ui)
jumplab_module(cli USES app PRIVATE lib::cli11)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS JUMPLAB_VERSION="${PROJECT_VERSION}")

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB asset_entries CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/*/*.toml ${assets}/*/*.tape)
list(TRANSFORM asset_entries REPLACE "^.+$" "\\0=${assets}/\\0")
jumplab_embed(jumplab_storage embedded_assets ${asset_entries})

set(font_entries
    regular=${JUMPLAB_FONT_REGULAR} bold=${JUMPLAB_FONT_BOLD} mono=${JUMPLAB_FONT_MONO})
list(FILTER font_entries EXCLUDE REGEX "(-NOTFOUND|=)$")
jumplab_embed(jumplab_render embedded_fonts ${font_entries})

add_executable(jumplab cli/main.cpp)
target_link_libraries(jumplab PRIVATE jumplab_cli)

if(WIN32)
  target_sources(jumplab_storage PRIVATE storage/operating_system/windows.cpp)
  target_sources(jumplab PRIVATE storage/operating_system/windows.manifest)
else()
  target_sources(jumplab_storage PRIVATE storage/operating_system/unix.cpp)
endif()
