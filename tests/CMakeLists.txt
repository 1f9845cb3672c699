find_package(Qt6 REQUIRED COMPONENTS Test)

add_folder_library(test_support support cli Qt6::Test)
add_folder_library(test_ui_support ui_support test_support ui)
target_compile_definitions(test_support PUBLIC PUZZLEBENCH_SOURCE="${PROJECT_SOURCE_DIR}"
                                               PUZZLEBENCH_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/puzzlebench")
foreach(target test_support test_ui_support)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC test_support Qt6::Widgets)

# FOLDER_tests NAME runs FOLDER/NAME_test.cpp.
function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    set(program ${folder}_tests)
    add_executable(${program} ${sources})
    use_moc(${program})
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6
                                                RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # A test's own code is not what takes the time, but optimising it would be.
    target_compile_options(${program} PRIVATE -O0)
    precompile_headers(${program} <QTest> <QWidget>)
    target_link_libraries(${program} PRIVATE test_main ${ARGN})
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" name ${source})
        add_test(NAME ${folder}/${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

add_test_folder(solvers)
add_test_folder(ui test_ui_support)
add_test_folder(workspace ui)
add_test_folder(app)
add_dependencies(app_tests puzzlebench puzzlebench-cli)
add_dependencies(ui_tests puzzlebench)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(puzzlebench-bench EXCLUDE_FROM_ALL ${benchmarks})
    set_target_properties(puzzlebench-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(puzzlebench-bench PRIVATE test_ui_support benchmark::benchmark_main ${CADICAL})
endif()

# Only the preset "fuzz" can link this.
add_executable(reader-fuzzer EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp)
target_link_libraries(reader-fuzzer PRIVATE test_support)
target_link_options(reader-fuzzer PRIVATE -fsanitize=fuzzer)
