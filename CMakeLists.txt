cmake_minimum_required(VERSION 3.25)
project(PuzzleWorkbench VERSION 2.0.0 LANGUAGES CXX)

if(MSVC)
    message(FATAL_ERROR "The solvers use the vector types of GCC and Clang. On Windows, build with MinGW-w64.")
endif()
option(PUZZLEBENCH_TESTS "Build the tests and benchmarks, which need POSIX" ${UNIX})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg PrintSupport)
find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GIF REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
find_library(CADICAL cadical REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS PUZZLEBENCH_VERSION="${PROJECT_VERSION}")
if(WIN32)
    add_compile_definitions(NOMINMAX)
    add_compile_options(-Wa,-mbig-obj) # a whole folder is one unit
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_compile_options(-Wa,-muse-unaligned-vector-move) # it cannot align the stack for AVX2 there
    endif()
endif()
include_directories(${PROJECT_SOURCE_DIR})
include(cmake/Folders.cmake)

add_subdirectory(resources)
add_subdirectory(solvers)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(PUZZLEBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
