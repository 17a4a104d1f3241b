# jumplab_embed(<target> <function> <name>=<file>...)
#
# Compiles files into a target, behind a function that the target's own code declares:
#   std::vector<std::pair<std::string_view, std::string_view>> <function>();  // name, bytes
function(jumplab_embed target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE files)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DENTRIES=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  set(index 0)
  foreach(entry IN LISTS ENTRIES)
    string(REGEX MATCH "^([^=]*)=(.*)$" matched "${entry}")
    set(name "${CMAKE_MATCH_1}")
    file(READ "${CMAKE_MATCH_2}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "const unsigned char file${index}[] = {${bytes}0};\n")
    string(APPEND rows
           "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(WRITE "${OUTPUT}"
       "#include <string_view>\n#include <utility>\n#include <vector>\n"
       "namespace jumplab {\n${arrays}"
       "std::vector<std::pair<std::string_view, std::string_view>> ${FUNCTION}() {\n"
       "return {\n${rows}};\n}\n}\n")
endif()
