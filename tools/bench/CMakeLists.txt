add_executable(backstep-bench main.cpp)
backstep_configure(backstep-bench)
target_link_libraries(backstep-bench PRIVATE backstep_castle backstep_os backstep_reference)

add_executable(backstep-bench-game game.cpp frames.cpp)
backstep_configure(backstep-bench-game)
target_link_libraries(backstep-bench-game PRIVATE backstep_app)

# What window.py measures the game against. It links nothing but SDL itself.
add_executable(backstep-blank-window blank_window.cpp)
backstep_configure(backstep-blank-window)
target_compile_definitions(backstep-blank-window PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(backstep-blank-window PRIVATE
    "$<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>")
