sudokucam_module(notation
    SOURCES
        candidate_line.cpp cell_string.cpp game_grids.cpp gnome_share.cpp group_grid.cpp hodoku_line.cpp lines.cpp
        links.cpp open_sudoku_cells.cpp progress.cpp sadman.cpp string_utils.cpp text_grid.cpp text_line.cpp
        text_reader.cpp text_writer.cpp
    PUBLIC sudokucam::puzzle)
