# Compiles files into a target, where store/embedded.hpp finds them by name.
#
#   backstep_embed(target NAME FILE [NAME FILE ...])
#
# Each file becomes a source of its own, so that changing one rebuilds little. The build runs this
# same file as a script to write those sources.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" bytes HEX)
    file(SIZE "${INPUT}" size)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    file(WRITE "${OUTPUT}" "#include <string_view>\n"
        "static const unsigned char bytes[] = {\n${bytes}0};\n"
        "std::string_view ${SYMBOL}() { return {reinterpret_cast<const char*>(bytes), ${size}}; }\n")
    return()
endif()

function(backstep_embed target)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
    set(pairs ${ARGN})
    while(pairs)
        list(POP_FRONT pairs name file)
        string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
        add_custom_command(OUTPUT "${folder}/${symbol}.cpp"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${folder}/${symbol}.cpp"
                "-DSYMBOL=${symbol}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            COMMENT "Embedding ${name}" VERBATIM)
        target_sources(${target} PRIVATE "${folder}/${symbol}.cpp")
        string(APPEND declarations "std::string_view ${symbol}();\n")
        string(APPEND entries "        {\"${name}\", ${symbol}()},\n")
    endwhile()
    file(CONFIGURE OUTPUT "${folder}/index.cpp" CONTENT "#include \"store/embedded.hpp\"
${declarations}
const backstep::store::EmbeddedFiles& backstep::store::embedded_files() {
    static const EmbeddedFiles files{
${entries}    };
    return files;
}
")
    target_sources(${target} PRIVATE "${folder}/index.cpp")
endfunction()
