add_executable(backstep-balance main.cpp)
backstep_configure(backstep-balance)
target_link_libraries(backstep-balance PRIVATE backstep_store Threads::Threads)
