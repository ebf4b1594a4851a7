sudokucam_test(puzzle_test
    SOURCES board_test.cpp generator_test.cpp rules_test.cpp solver_test.cpp text_test.cpp
    LIBRARIES sudokucam::puzzle sudokucam::reference)
