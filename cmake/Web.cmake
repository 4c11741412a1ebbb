# Links the game, and backstep-cli for the tests, as modules that a page loads.

set(bridge "${PROJECT_SOURCE_DIR}/packaging/web/bridge.js")
set(exports _game_start _game_step _game_save _game_take_file _game_take_paste _game_take_link
    _game_take_asset _game_tell _malloc _free)
list(JOIN exports "," exports)
set(common -sENVIRONMENT=web -sMODULARIZE -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
    -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM "SHELL:--js-library \"${bridge}\"")

add_executable(backstep)
target_link_libraries(backstep PRIVATE backstep_web)
target_link_options(backstep PRIVATE ${common} -Os --no-entry -sEXPORT_NAME=loadBackstep
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,ccall)
set_target_properties(backstep PROPERTIES LINK_DEPENDS "${bridge}")

target_link_options(backstep-cli PRIVATE ${common} -O1 -sEXPORT_NAME=loadBackstepCli -sEXIT_RUNTIME)
