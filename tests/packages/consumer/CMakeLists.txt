# A project of someone else's, which knows Backstep only as an installed library.
cmake_minimum_required(VERSION 3.16)
project(consumer CXX)
find_package(backstep 1.0 CONFIG REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE backstep::core)
