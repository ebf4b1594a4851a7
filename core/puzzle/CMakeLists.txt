sudokucam_module(puzzle
    SOURCES board.cpp candidates.cpp rules.cpp)
