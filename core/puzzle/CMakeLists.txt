sudokucam_module(puzzle
    SOURCES board.cpp candidates.cpp generator.cpp guesser.cpp open_sudoku.cpp rules.cpp solver.cpp text.cpp
            text_decoder.cpp text_grid.cpp text_line.cpp)
