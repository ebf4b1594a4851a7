sudokucam_module(puzzle SOURCES board.cpp)
