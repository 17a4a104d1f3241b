# jumplab_module(<folder> [USES <folder>...] [PUBLIC <library>...] [PRIVATE <library>...])
#
# The folder `physics/player` becomes the target `jumplab_physics_player`.
function(jumplab_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /cli/ports/)
  string(REPLACE / _ target jumplab_${folder})
  list(TRANSFORM arg_USES REPLACE / _)
  list(TRANSFORM arg_USES PREPEND jumplab_)
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JUMPLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(folder MATCHES "^(physics|analysis)/")
    jumplab_use_precompiled(${target} simulation)
  else()
    jumplab_use_precompiled(${target} program)
  endif()
endfunction()

add_library(jumplab_physics_base INTERFACE)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Loading x and y as one just after storing them apart stalls the processor.
  target_compile_options(jumplab_physics_base INTERFACE -fno-tree-slp-vectorize)
endif()
jumplab_module(physics/geometry USES physics/base)
jumplab_module(physics/tuning USES physics/geometry)
jumplab_module(physics/level USES physics/tuning)
jumplab_module(physics/collision USES physics/level)
jumplab_module(physics/player USES physics/collision)
jumplab_module(physics/balls USES physics/collision)
jumplab_module(physics/world USES physics/player physics/balls)

# The tick is many small functions in several files, which are inlined only if linked as one.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_link_as_one)
foreach(folder geometry level collision player balls world)
  set_target_properties(jumplab_physics_${folder} PROPERTIES
                        INTERPROCEDURAL_OPTIMIZATION_RELEASE ${can_link_as_one})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(inline_freely -O3 --param=inline-unit-growth=300 --param=large-function-growth=600
                      --param=max-inline-insns-auto=200 --param=max-inline-insns-single=400)
    target_compile_options(jumplab_physics_${folder} PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")
  endif()
endforeach()

jumplab_module(analysis/trace USES physics/world)
jumplab_module(analysis/explain USES physics/world PRIVATE lib::fmt)
jumplab_module(analysis/history USES analysis/trace analysis/explain PRIVATE lib::fmt)
jumplab_module(analysis/feel USES physics/world PRIVATE lib::fmt lib::fast_float)
jumplab_module(analysis/calibration USES analysis/trace analysis/feel)
jumplab_module(analysis/reach USES analysis/trace analysis/feel PUBLIC lib::threads)
jumplab_module(analysis/rooms USES analysis/reach)

jumplab_module(files/text USES physics/tuning PUBLIC lib::fmt lib::json lib::utf8
               PRIVATE lib::fast_float)
jumplab_module(files/toml USES files/text PUBLIC lib::toml)
jumplab_module(files/formats USES files/toml analysis/history)
jumplab_module(files/maps USES files/toml analysis/rooms PRIVATE lib::compression lib::xml)
jumplab_module(files/reports USES files/text analysis/rooms analysis/calibration)
jumplab_module(files/export USES files/formats)
jumplab_module(files/storage USES files/formats files/maps files/reports)
jumplab_module(files/kit USES files/storage files/export)

jumplab_module(session/settings USES files/storage)
jumplab_module(session/project USES session/settings files/kit)
jumplab_module(session/input USES session/settings)
jumplab_module(session/run USES session/input)
jumplab_module(session/document USES session/run)
jumplab_module(session/editor USES session/document)
jumplab_module(session/play USES session/document)
jumplab_module(session/workbench USES session/editor session/play session/project)
jumplab_module(session/commands USES session/workbench)

jumplab_module(window/scene USES session/settings)
jumplab_module(window/platform USES session/input PUBLIC lib::sdl)
jumplab_module(window/render USES window/scene window/platform PUBLIC lib::imgui
               PRIVATE lib::sdl_ttf)
jumplab_module(window/sound USES session/run)
jumplab_module(window/ui USES window/render session/commands)
jumplab_module(window/app USES window/ui window/sound PRIVATE lib::png)

jumplab_module(cli USES window/app PRIVATE lib::cli11)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS JUMPLAB_VERSION="${PROJECT_VERSION}")

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB asset_entries CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/*/*.toml ${assets}/*/*.tape)
list(TRANSFORM asset_entries REPLACE "^.+$" "\\0=${assets}/\\0")
jumplab_embed(jumplab_files_storage embedded_assets ${asset_entries})

file(GLOB_RECURSE kit_entries CONFIGURE_DEPENDS RELATIVE ${assets}/kit ${assets}/kit/*)
list(TRANSFORM kit_entries REPLACE "^.+$" "\\0=${assets}/kit/\\0")
jumplab_embed(jumplab_files_kit embedded_kit ${kit_entries})

set(font_entries
    regular=${JUMPLAB_FONT_REGULAR} bold=${JUMPLAB_FONT_BOLD} mono=${JUMPLAB_FONT_MONO})
list(FILTER font_entries EXCLUDE REGEX "(-NOTFOUND|=)$")
jumplab_embed(jumplab_window_render embedded_fonts ${font_entries})

# A port gives the modules above what they ask of a platform, and makes the programs.
if(EMSCRIPTEN)
  add_subdirectory(cli/ports/web)
elseif(WIN32)
  add_subdirectory(cli/ports/windows)
else()
  add_subdirectory(cli/ports/unix)
endif()
