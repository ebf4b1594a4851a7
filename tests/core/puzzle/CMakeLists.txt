sudokucam_test(puzzle_test
    SOURCES board_test.cpp rules_test.cpp
    LIBRARIES sudokucam::puzzle sudokucam::notation)
