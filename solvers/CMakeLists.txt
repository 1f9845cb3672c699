add_folder_library(solvers . LINKS Qt6::Core Qt6::Concurrent PkgConfig::GMP absl::flat_hash_map absl::hash resources)
target_link_libraries(solvers PRIVATE ${CADICAL})
precompile_headers(solvers)

# ThreadSanitizer cannot see the locks inside Qt, so it must not watch QtConcurrent's templates either.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
    set_source_files_properties(core/base/workers.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                                                            SKIP_PRECOMPILE_HEADERS ON)
endif()

# The tuned solver is written for its short loops to be unrolled, which triples its speed.
set_source_files_properties(puzzles/sudoku/search/tuned/marks.cpp puzzles/sudoku/search/tuned/solver.cpp
                            PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
