if(LINUX)
    set(other_systems "_(windows|elsewhere)[.]cpp")
elseif(WIN32)
    set(other_systems "_(posix|linux)[.]cpp")
else()
    set(other_systems "_(windows|linux)[.]cpp")
endif()
add_folder_library(solvers . EXCEPT ${other_systems}
                   LINKS Qt6::Core Qt6::Concurrent PkgConfig::GMP absl::flat_hash_map absl::hash resources)
target_link_libraries(solvers PRIVATE ${CADICAL})
precompile_headers(solvers)

# The macros of windows.h would reach the other files of its unit.
set_source_files_properties(core/base/platform/platform_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# ThreadSanitizer cannot see the locks inside Qt, so it must not watch QtConcurrent's templates either.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
    set_source_files_properties(core/base/workers.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                                                            SKIP_PRECOMPILE_HEADERS ON)
endif()

# The tuned solver is written for its short loops to be unrolled, which triples its speed.
set_source_files_properties(puzzles/sudoku/search/tuned/marks.cpp puzzles/sudoku/search/tuned/solver.cpp
                            PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
