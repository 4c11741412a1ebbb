# What every target of the project has in common.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # With paths relative to the checkout, one clone's results serve the next.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE_PROGRAM}")
endif()

function(backstep_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    if(MSVC)
        target_compile_options(${target} PRIVATE
            "$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/bigobj;/constexpr:steps10000000>"
            $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${BACKSTEP_WERROR}>>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
            -Wno-missing-field-initializers $<$<BOOL:${BACKSTEP_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports an impossible overlap inside `"text" + std::string`.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN
            _CRT_SECURE_NO_WARNINGS)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC would trust an inline function to spare the registers that this file's copy spares,
        # but the linker may keep another file's copy.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)
    endif()
    if(BACKSTEP_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=${BACKSTEP_SANITIZE}
            -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PUBLIC -fsanitize=${BACKSTEP_SANITIZE})
    endif()
endfunction()

# With sanitizers, GCC wrongly finds reads of uninitialised memory in std::variant and std::regex.
function(backstep_allow_variants_and_regexes target scope)
    if(BACKSTEP_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(${target} ${scope} -Wno-maybe-uninitialized)
    endif()
endfunction()

# Most of a file's compile time would go on the same headers and templates as its neighbours', so the
# sources in each folder are compiled as one. Their private names must therefore differ.
function(backstep_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BACKSTEP_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# backstep_optimise(TARGET RELEASE level [DEBUG level]) lowers the optimisation of code that is never
# hot, so that it compiles sooner. Optimising takes longest under the sanitizers of a debug build.
function(backstep_optimise target)
    cmake_parse_arguments(level "" "RELEASE;DEBUG" "" ${ARGN})
    if(BACKSTEP_COMPACT AND level_RELEASE LESS 2)
        set(level_RELEASE s)
    endif()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level_RELEASE}>)
        if(DEFINED level_DEBUG)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O${level_DEBUG}>)
        endif()
    endif()
endfunction()

# Sets `variable` to the .cpp files under `folder`, leaving out any main.cpp.
function(backstep_sources variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Makes the library backstep_<folder> from one folder, without any files that are named after it.
function(backstep_library folder)
    backstep_sources(sources ${folder})
    foreach(left_out IN LISTS ARGN)
        list(FILTER sources EXCLUDE REGEX "/${left_out}$")
    endforeach()
    add_library(backstep_${folder} STATIC ${sources})
    backstep_configure(backstep_${folder})
    backstep_compile_by_folder(backstep_${folder})
endfunction()

# Gives a program its icon, version details and manifest.
function(backstep_windows_resources program description)
    set(folder "${PROJECT_SOURCE_DIR}/packaging")
    configure_file("${folder}/windows/backstep.rc.in" ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO) # the resources hold one already
    endif()
endfunction()
