sudokucam_module(formats GLUE
    SOURCES json_records.cpp open_sudoku.cpp puzzle_list.cpp puzzle_reader.cpp text_input.cpp
    PUBLIC sudokucam::notation Qt6::Core
    PRIVATE sudokucam::store)
