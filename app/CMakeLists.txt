add_folder_library(cli cli LINKS solvers CLI11::CLI11)

add_executable(puzzlebench-cli cli_main.cpp)
target_link_libraries(puzzlebench-cli PRIVATE cli)

add_executable(puzzlebench WIN32 MACOSX_BUNDLE window_main.cpp)
target_link_libraries(puzzlebench PRIVATE ui)

if(APPLE)
    set_target_properties(puzzlebench PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in)
    # Scripts find the program where it is on Linux.
    add_custom_command(TARGET puzzlebench POST_BUILD
                       COMMAND ${CMAKE_COMMAND} -E create_symlink puzzlebench.app/Contents/MacOS/puzzlebench
                               ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/puzzlebench)
elseif(WIN32)
    # The manifest has Windows pass the arguments in UTF-8.
    enable_language(RC)
    file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"${PROJECT_SOURCE_DIR}/packaging/windows.manifest\"\n")
    foreach(program puzzlebench puzzlebench-cli)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/manifest.rc)
        target_link_options(${program} PRIVATE LINKER:--stack,8388608) # as much as the other systems give
    endforeach()
endif()
