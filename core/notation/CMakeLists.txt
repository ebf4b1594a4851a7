sudokucam_module(notation
    SOURCES open_sudoku.cpp text.cpp text_decoder.cpp text_grid.cpp text_line.cpp text_writer.cpp
    PUBLIC sudokucam::puzzle)
