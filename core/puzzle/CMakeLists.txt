sudokucam_module(puzzle
    SOURCES
        board.cpp candidates.cpp deductions.cpp generator.cpp guesser.cpp open_sudoku.cpp pencil_marks.cpp
        rules.cpp solver.cpp text.cpp text_decoder.cpp text_grid.cpp text_line.cpp text_writer.cpp
        walkthrough.cpp)
