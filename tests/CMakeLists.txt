find_package(Catch2 CONFIG REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

add_library(backstep_reference STATIC reference/plain_solver.cpp
    reference/plain_castle_solver.cpp)
backstep_configure(backstep_reference)
target_include_directories(backstep_reference PUBLIC .)
target_link_libraries(backstep_reference PUBLIC backstep_core)

add_library(backstep_test_support OBJECT support/main.cpp support/arena.cpp support/fixtures.cpp
    support/pseudo_language.cpp)
backstep_configure(backstep_test_support)
backstep_optimise(backstep_test_support RELEASE 1 DEBUG 0)
backstep_allow_variants_and_regexes(backstep_test_support PRIVATE)
target_include_directories(backstep_test_support PUBLIC .)
target_compile_definitions(backstep_test_support PUBLIC BACKSTEP_CATCH_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(backstep_test_support PUBLIC Catch2::Catch2 backstep_store backstep_text)

# A test program made of whole folders. Its tests run here, where they find data/.
function(backstep_test_program name)
    add_executable(${name})
    foreach(folder IN LISTS ARGN)
        backstep_sources(sources ${folder})
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    backstep_configure(${name})
    backstep_compile_by_folder(${name})
    backstep_optimise(${name} RELEASE 1 DEBUG 0)
    target_link_libraries(${name} PRIVATE backstep_test_support)
    if(NOT CMAKE_CROSSCOMPILING)
        catch_discover_tests(${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            PROPERTIES TIMEOUT 600)
    endif()
endfunction()

backstep_test_program(backstep-rules-tests core castle descent progress text os store session fuzz)
target_link_libraries(backstep-rules-tests PRIVATE backstep_session backstep_reference
    backstep_gauntlet_ideas backstep_room_rules nlohmann_json::nlohmann_json)
add_test(NAME "The Catacombs over 200 seeds" COMMAND backstep-rules-tests "[catacombs]")
set_tests_properties("The Catacombs over 200 seeds" PROPERTIES LABELS tools TIMEOUT 1200)

if(BACKSTEP_SANITIZE MATCHES fuzzer)
    add_executable(backstep-fuzz fuzz/main.cpp fuzz/readers.cpp)
    target_link_options(backstep-fuzz PRIVATE -fsanitize=fuzzer)
else()
    # Still compiled, so that the compiler and the linter see it.
    add_library(backstep-fuzz OBJECT fuzz/main.cpp)
endif()
backstep_configure(backstep-fuzz)
target_include_directories(backstep-fuzz PRIVATE .)
target_link_libraries(backstep-fuzz PRIVATE backstep_store backstep_text)

backstep_test_program(backstep-app-tests app)
target_link_libraries(backstep-app-tests PRIVATE backstep_app)
# Each tours every screen many times, which would take minutes under the sanitizers.
add_test(NAME "No text clips in any language" COMMAND backstep-app-tests "[languages]")
add_test(NAME "Every screen fits with larger text" COMMAND backstep-app-tests "[larger]")
set_tests_properties("No text clips in any language" "Every screen fits with larger text"
    PROPERTIES LABELS tools TIMEOUT 600)
add_test(NAME "Contrast in the Calciumtrice art" COMMAND backstep-app-tests "[sheets]")
if(NOT BACKSTEP_SHEETS_FOUND EQUAL 3)
    set_tests_properties("Contrast in the Calciumtrice art" PROPERTIES DISABLED ON)
endif()

# The rest run whole programs. One whose tools are missing is listed by ctest as not run.
if(EXISTS /etc/debian_version AND NOT Python3_EXECUTABLE)
    set(Python3_EXECUTABLE /usr/bin/python3) # the one that sees apt's modules, whatever is on PATH
endif()
find_package(Python3 3.9 COMPONENTS Interpreter)
execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import numpy, scipy, PIL"
    RESULT_VARIABLE import_status ERROR_QUIET)
string(COMPARE EQUAL "${import_status}" 0 HAS_BAKER_MODULES)
execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import polib"
    RESULT_VARIABLE import_status ERROR_QUIET)
string(COMPARE EQUAL "${import_status}" 0 HAS_POLIB)
find_program(DISPATCHER_PROGRAM speech-dispatcher)
find_program(XGETTEXT_PROGRAM xgettext)
find_program(XVFB_PROGRAM Xvfb)
find_program(XDOTOOL_PROGRAM xdotool)
find_program(OPENBOX_PROGRAM openbox)
find_program(WMCTRL_PROGRAM wmctrl)
find_program(OGGDEC_PROGRAM oggdec)

function(backstep_python_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "FOLDER;LABEL" "RUN;NEEDS")
    add_test(NAME "${name}" COMMAND "${Python3_EXECUTABLE}" -B ${test_RUN}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/${test_FOLDER}")
    set_tests_properties("${name}" PROPERTIES TIMEOUT 600 LABELS ${test_LABEL}
        ENVIRONMENT "BACKSTEP_BIN=$<TARGET_FILE_DIR:backstep>;PYTHONUTF8=1")
    foreach(need Python3_Interpreter_FOUND ${test_NEEDS})
        if(NOT ${need})
            set_tests_properties("${name}" PROPERTIES DISABLED ON)
        endif()
    endforeach()
endfunction()

backstep_python_test("The command-line tool" LABEL e2e FOLDER tests/e2e RUN -m unittest test_cli)
backstep_python_test("Screenshots" LABEL e2e FOLDER tests/e2e RUN -m unittest test_screenshot)
backstep_python_test("A real window" LABEL e2e FOLDER tests/e2e RUN -m unittest test_window
    NEEDS XVFB_PROGRAM XDOTOOL_PROGRAM)
backstep_python_test("A real desktop" LABEL e2e FOLDER tests/e2e RUN -m unittest test_desktop
    NEEDS XVFB_PROGRAM XDOTOOL_PROGRAM OPENBOX_PROGRAM WMCTRL_PROGRAM)
backstep_python_test("A real voice" LABEL e2e FOLDER tests/e2e RUN -m unittest test_speech
    NEEDS XVFB_PROGRAM XDOTOOL_PROGRAM DISPATCHER_PROGRAM)
backstep_python_test("Being killed" LABEL e2e FOLDER tests/e2e RUN -m unittest test_killing
    NEEDS XVFB_PROGRAM XDOTOOL_PROGRAM)
backstep_python_test("Installing" LABEL e2e FOLDER tests/e2e RUN -m unittest test_install
    NEEDS UNIX)
backstep_python_test("Layers and scripts" LABEL tools FOLDER tests/e2e
    RUN -m unittest test_repository)
backstep_python_test("Sprites match their sources" LABEL tools FOLDER tools/art RUN bake.py --check
    NEEDS HAS_BAKER_MODULES)
backstep_python_test("Places match their sources" LABEL tools FOLDER tools/art
    RUN bake.py --check --sources places --out ../../assets/art/places NEEDS HAS_BAKER_MODULES)
backstep_python_test("Fonts match their sources" LABEL tools FOLDER tools/art
    RUN font_bake.py --check NEEDS HAS_BAKER_MODULES)
backstep_python_test("Icons match their source" LABEL tools FOLDER tools/art RUN icon_bake.py --check
    NEEDS HAS_BAKER_MODULES)
backstep_python_test("Sounds match their sources" LABEL tools FOLDER tools/sound
    RUN bake_sound.py --check NEEDS OGGDEC_PROGRAM HAS_BAKER_MODULES)
backstep_python_test("The sound baker" LABEL tools FOLDER tools/sound RUN -m unittest discover
    NEEDS OGGDEC_PROGRAM HAS_BAKER_MODULES)
backstep_python_test("Packaging for a Mac" LABEL tools FOLDER tests/e2e RUN -m unittest test_scripts)
backstep_python_test("The template of messages is current" LABEL tools FOLDER tools/text
    RUN extract.py --check NEEDS XGETTEXT_PROGRAM)
backstep_python_test("The message extractor" LABEL tools FOLDER tools/text RUN -m unittest test_extract
    NEEDS XGETTEXT_PROGRAM)
backstep_python_test("Every translation is whole" LABEL tools FOLDER tools/text RUN check.py
    NEEDS HAS_POLIB)
backstep_python_test("The checker of translations" LABEL tools FOLDER tools/text
    RUN -m unittest test_check NEEDS HAS_POLIB)
