# A folder is a library, compiled as one unit: parsing Qt's headers is most of the cost of a file,
# for the compiler and for clang-tidy alike.
function(add_folder_library target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# clang-tidy needs what moc writes, and nothing else of the build.
add_custom_target(generated-sources)
function(use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated-sources ${target}_autogen)
endfunction()

# The puzzles under the current folder: every subfolder that holds the given file.
function(find_puzzle_folders result marker)
    file(GLOB markers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */${marker})
    list(TRANSFORM markers REPLACE "/.*" "")
    set(${result} ${markers} PARENT_SCOPE)
endfunction()
