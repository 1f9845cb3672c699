add_folder_library(cli cli LINKS solvers CLI11::CLI11)

add_executable(puzzlebench-cli cli_main.cpp)
target_link_libraries(puzzlebench-cli PRIVATE cli)

add_executable(puzzlebench window_main.cpp)
target_link_libraries(puzzlebench PRIVATE ui)
