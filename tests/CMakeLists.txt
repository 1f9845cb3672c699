find_package(Qt6 REQUIRED COMPONENTS Test)

add_folder_library(test_support support cli Qt6::Test)

# clang-tidy needs what moc writes, and nothing else of the build.
add_custom_target(generated-sources)

function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        set(name ${folder}_${stem})
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                                                 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        # A test's own code is not what takes the time, but optimising it would be.
        target_compile_options(${name} PRIVATE -O0)
        target_link_libraries(${name} PRIVATE ${ARGN})
        add_dependencies(generated-sources ${name}_autogen)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_test_folder(solvers test_support)
add_test_folder(app test_support)
