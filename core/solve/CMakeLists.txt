sudokucam_module(solve
    SOURCES bitboard.cpp generator.cpp guesser.cpp solver.cpp
    PUBLIC sudokucam::puzzle)
