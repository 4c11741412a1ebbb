add_executable(backstep-bench main.cpp)
backstep_configure(backstep-bench)
target_link_libraries(backstep-bench PRIVATE backstep_core backstep_os backstep_reference)
