sudokucam_test(solve_test
    SOURCES generator_test.cpp solver_test.cpp
    LIBRARIES sudokucam::solve sudokucam::notation sudokucam::reference)
target_compile_definitions(solve_test PRIVATE SUDOKUCAM_PUZZLE_LISTS="${puzzle_lists}")
