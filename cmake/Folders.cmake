# A library of all the sources under a folder, but for those whose path matches EXCEPT. Parsing Qt's headers is most
# of the cost of a file, for the compiler and for clang-tidy alike, so each part of the workbench is compiled as one
# unit, and so is each folder of a puzzle.
function(add_folder_library target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" EXCEPT LINKS)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    foreach(source IN LISTS sources)
        string(REGEX MATCH "^[^/]+/(puzzles/.*/|[^/]+/)?" unit ${source})
        string(MAKE_C_IDENTIFIER ${unit} unit)
        set_source_files_properties(${PROJECT_SOURCE_DIR}/${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
endfunction()

# Precompiles the headers of Qt and the standard library that nearly every unit parses, and the ones given.
function(precompile_headers target)
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QStringList>
        <gmpxx.h> <algorithm> <atomic> <bit> <chrono> <condition_variable> <deque> <functional> <map> <memory>
        <mutex> <numeric> <optional> <random> <ranges> <span> <stop_token> <thread> <vector> ${ARGN})
endfunction()

# clang-tidy needs what moc writes, and nothing else of the build.
add_custom_target(generated-sources)
function(use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated-sources ${target}_autogen)
endfunction()
