# A library of all the sources under a folder. Each subfolder is compiled as one unit: parsing Qt's headers is most
# of the cost of a file, for the compiler and for clang-tidy alike.
function(add_folder_library target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${parent} unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    target_link_libraries(${target} PUBLIC ${ARGN})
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
