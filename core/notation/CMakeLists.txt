sudokucam_module(notation
    SOURCES cell_string.cpp text_grid.cpp text_line.cpp text_reader.cpp text_writer.cpp
    PUBLIC sudokucam::puzzle)
