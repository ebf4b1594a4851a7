sudokucam_test(puzzle_test
    SOURCES board_test.cpp clash_test.cpp layout_test.cpp same_puzzle_test.cpp
    LIBRARIES sudokucam::puzzle sudokucam::notation)
