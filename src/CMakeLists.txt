# One target for each folder. Links point one way, toward the core.

backstep_library(core)
target_include_directories(backstep_core SYSTEM PRIVATE "${FMT_INCLUDE_DIR}" "${UTF8CPP_INCLUDE_DIR}")
target_compile_definitions(backstep_core PRIVATE FMT_HEADER_ONLY)
# Compiled alone, the solver is the turn's only caller, so the turn is inlined: an eighth faster.
set_source_files_properties(core/solver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(backstep::core ALIAS backstep_core)
set_target_properties(backstep_core PROPERTIES EXPORT_NAME core)
target_include_directories(backstep_core PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

backstep_library(castle)
target_link_libraries(backstep_castle PUBLIC backstep_core)

backstep_library(descent)
target_link_libraries(backstep_descent PUBLIC backstep_castle)
backstep_allow_variants_and_regexes(backstep_descent PUBLIC)

backstep_library(progress)
target_link_libraries(backstep_progress PUBLIC backstep_castle backstep_descent)

backstep_library(text)
target_link_libraries(backstep_text PUBLIC backstep_progress)
backstep_optimise(backstep_text RELEASE 1)

backstep_library(os)
target_compile_definitions(backstep_os PUBLIC BACKSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(backstep_os PUBLIC backstep_core PRIVATE CLI11::CLI11)
backstep_optimise(backstep_os RELEASE 0 DEBUG 0)

backstep_library(store)
target_link_libraries(backstep_store
    PUBLIC backstep_progress backstep_os
    PRIVATE nlohmann_json::nlohmann_json)
backstep_optimise(backstep_store RELEASE 1)

# Sets `variable` to the name and the path of each asset that matches a pattern.
function(backstep_assets variable)
    set(assets "${PROJECT_SOURCE_DIR}/assets")
    list(TRANSFORM ARGN PREPEND "${assets}/")
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${assets}" ${ARGN})
    foreach(name IN LISTS names)
        list(APPEND pairs "${name}" "${assets}/${name}")
    endforeach()
    set(${variable} ${pairs} PARENT_SCOPE)
endfunction()

backstep_assets(tables "packs/*.txt" "castle/*.json" "descent/*.json")
backstep_embed(backstep_store embedded_tables ${tables})

backstep_assets(media "art/*.png" "art/*.json" "sound/*.ogg" "po/*.po")
if(EMSCRIPTEN)
    # The page fetches these once the game has begun: see scripts/lib/web.sh.
    list(FILTER media EXCLUDE REGEX "(\\.ogg|\\.po|art/builtin/map\\.png)$")
endif()
get_filename_component(sheets "${BACKSTEP_CALCIUMTRICE_DIR}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
set(sheets_found 0)
foreach(sheet "warrior spritesheet" "goblin spritesheet" "dungeon tileset")
    # A glob, so that the next build notices a sheet that has arrived or gone.
    file(GLOB file CONFIGURE_DEPENDS "${sheets}/${sheet} calciumtrice.png")
    if(file)
        list(APPEND media "calciumtrice/${sheet} calciumtrice.png" "${file}")
        math(EXPR sheets_found "${sheets_found} + 1")
    endif()
endforeach()
set(BACKSTEP_SHEETS_FOUND ${sheets_found} PARENT_SCOPE)

backstep_library(session)
target_link_libraries(backstep_session PUBLIC backstep_store backstep_text
    $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
backstep_optimise(backstep_session RELEASE 1)

backstep_library(cli)
target_link_libraries(backstep_cli PUBLIC backstep_store)
backstep_optimise(backstep_cli RELEASE 1)
add_executable(backstep-cli cli/main.cpp)
backstep_configure(backstep-cli)
backstep_optimise(backstep-cli RELEASE 1)
target_link_libraries(backstep-cli PRIVATE backstep_cli)

# A system has SDL as shared libraries; the packages are built against static ones.
function(backstep_link_sdl library)
    if(TARGET ${library}::${library})
        target_link_libraries(backstep_app PUBLIC ${library}::${library})
    else()
        target_link_libraries(backstep_app PUBLIC ${library}::${library}-static)
    endif()
endfunction()

if(EMSCRIPTEN)
    backstep_library(app run.cpp window_frame.cpp window_frame_web.cpp voice_linux.cpp)
else()
    backstep_library(app window_frame_web.cpp)
endif()
backstep_embed(backstep_app embedded_media ${media})
backstep_optimise(backstep_app RELEASE 2)
target_compile_definitions(backstep_app PUBLIC SDL_MAIN_HANDLED
    PRIVATE BACKSTEP_SITE="${BACKSTEP_SITE}")
target_link_libraries(backstep_app PUBLIC backstep_session)
backstep_allow_variants_and_regexes(backstep_app PUBLIC)
backstep_link_sdl(SDL2_image)
backstep_link_sdl(SDL2_mixer)
backstep_link_sdl(SDL2)
if(WIN32)
    target_link_libraries(backstep_app PRIVATE sapi ole32)
    # So that the macros of windows.h reach no other file.
    set_source_files_properties(app/platform/voice_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Compiled on a desktop too, with the tests, so that the compiler and the linter see it.
if(EMSCRIPTEN OR BACKSTEP_BUILD_TESTS)
    add_library(backstep_web OBJECT web/page_game.cpp app/platform/window_frame_web.cpp)
    backstep_configure(backstep_web)
    target_link_libraries(backstep_web PUBLIC backstep_app)
endif()
if(EMSCRIPTEN)
    include("${PROJECT_SOURCE_DIR}/cmake/Web.cmake")
    return()
endif()

add_executable(backstep WIN32 app/main.cpp)
backstep_configure(backstep)
target_link_libraries(backstep PRIVATE backstep_app)

if(WIN32)
    backstep_windows_resources(backstep "Backstep")
    backstep_windows_resources(backstep-cli "Backstep without a display")
endif()
if(MSVC)
    target_link_options(backstep PRIVATE /ENTRY:mainCRTStartup)
endif()
