# `./run web` puts Emscripten on the path.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -sSUPPORT_LONGJMP=wasm)
# Link-time optimisation adds the second flag, and the precompiled headers must agree.
set(CMAKE_CXX_FLAGS_INIT "-fwasm-exceptions -mexception-handling")
