find_package(Catch2 CONFIG REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

add_library(backstep_reference STATIC reference/plain_solver.cpp)
backstep_configure(backstep_reference)
target_include_directories(backstep_reference PUBLIC .)
target_link_libraries(backstep_reference PUBLIC backstep_core)

add_library(backstep_test_support OBJECT support/main.cpp support/fixtures.cpp)
backstep_configure(backstep_test_support)
target_include_directories(backstep_test_support PUBLIC .)
target_compile_definitions(backstep_test_support PUBLIC BACKSTEP_CATCH_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(backstep_test_support PUBLIC Catch2::Catch2 backstep_store)

# A test program made of whole folders. Its tests run here, where they find data/.
function(backstep_test_program name)
    add_executable(${name})
    foreach(folder IN LISTS ARGN)
        backstep_sources(sources ${folder})
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    backstep_configure(${name})
    target_link_libraries(${name} PRIVATE backstep_test_support)
    catch_discover_tests(${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        PROPERTIES TIMEOUT 600)
endfunction()

backstep_test_program(backstep-rules-tests core progress os store)
target_link_libraries(backstep-rules-tests PRIVATE backstep_reference)
