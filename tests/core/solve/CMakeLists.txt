sudokucam_test(solve_test
    SOURCES generator_test.cpp solver_test.cpp variants_test.cpp
    LIBRARIES sudokucam::solve sudokucam::reference sudokucam::variants)
