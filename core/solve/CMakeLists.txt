sudokucam_module(solve
    SOURCES
        bitboard.cpp cell_guesser.cpp cell_masks.cpp constraints.cpp generator.cpp guesser.cpp leftovers.cpp
        rationed_solver.cpp solver.cpp
    PUBLIC sudokucam::puzzle)
