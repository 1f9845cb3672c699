find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)

add_folder_library(test_support support cli Qt6::Test)
add_folder_library(test_ui_support ui_support test_support ui_shell)

function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        set(name ${folder}_${stem})
        add_executable(${name} ${source})
        use_moc(${name})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        # A test's own code is not what takes the time, but optimising it would be.
        target_compile_options(${name} PRIVATE -O0)
        target_link_libraries(${name} PRIVATE ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endfunction()

add_test_folder(solvers test_support)
add_test_folder(ui test_ui_support)
add_test_folder(app test_support)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(puzzlebench-bench EXCLUDE_FROM_ALL ${benchmarks})
target_link_libraries(puzzlebench-bench PRIVATE test_ui_support benchmark::benchmark_main)
