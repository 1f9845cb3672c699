find_package(Qt6 REQUIRED COMPONENTS Test)

add_folder_library(test_support support LINKS cli Qt6::Test)
add_folder_library(test_ui_support ui_support LINKS test_support ui)
target_compile_definitions(test_support PUBLIC PUZZLEBENCH_SOURCE="${PROJECT_SOURCE_DIR}"
                                               PUZZLEBENCH_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/puzzlebench")
foreach(target test_support test_ui_support)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

# The program NAME_tests holds the tests under a folder, but for those whose path matches EXCEPT.
# `NAME_tests tiles` runs tiles_test.cpp.
function(add_test_program name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" EXCEPT LINKS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    if(NOT LINUX) # only there are programs judged, and limits on memory kept
        list(FILTER sources EXCLUDE REGEX "judge|limits_test")
    endif()
    set(program ${name}_tests)
    add_executable(${program} main.cpp ${sources})
    use_moc(${program})
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8
                                                RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # A test's own code is not what takes the time, but optimising it would be.
    target_compile_options(${program} PRIVATE -O0)
    target_link_libraries(${program} PRIVATE test_support ${arg_LINKS})
    foreach(source IN LISTS sources)
        string(REPLACE _test.cpp "" path ${source})
        cmake_path(GET path FILENAME suite)
        add_test(NAME ${path} COMMAND ${program} ${suite})
    endforeach()
endfunction()

add_test_program(solvers solvers)
add_test_program(workspace ui/workspace LINKS workspace)
add_test_program(ui ui EXCEPT ^ui/workspace/ LINKS test_ui_support)
add_test_program(app app LINKS Qt6::Gui)
precompile_headers(solvers_tests <QTest>)
precompile_headers(ui_tests <QTest>)

# The worked example is the C++ of its page, so the page cannot go out of date.
set(page ${PROJECT_SOURCE_DIR}/docs/adding-a-puzzle.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX REPLACE "[^`]*(`[^`]+`[^`]*)*```cpp\n([^`]*)```" "\\2" code "${text}```cpp\n```")
file(CONFIGURE OUTPUT worked_example.h CONTENT "#pragma once\n@code@" @ONLY)
target_include_directories(ui_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_dependencies(app_tests puzzlebench puzzlebench-cli)
add_dependencies(ui_tests puzzlebench)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(puzzlebench-bench EXCLUDE_FROM_ALL ${benchmarks})
    set_target_properties(puzzlebench-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(puzzlebench-bench PRIVATE test_ui_support benchmark::benchmark_main ${CADICAL})
endif()

add_executable(technique-pictures EXCLUDE_FROM_ALL tools/technique_pictures.cpp)
target_link_libraries(technique-pictures PRIVATE ui)

# Only the preset "fuzz" can link this.
add_executable(reader-fuzzer EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp)
target_link_libraries(reader-fuzzer PRIVATE test_support)
target_link_options(reader-fuzzer PRIVATE -fsanitize=fuzzer)
