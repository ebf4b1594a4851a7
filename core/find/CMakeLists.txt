sudokucam_module(find
    SOURCES
        border_guess.cpp cell_lattice.cpp finder.cpp hough.cpp ink_map.cpp line_families.cpp line_lattice.cpp
        marked_grid.cpp outlines.cpp samurai.cpp voters.cpp
    PUBLIC sudokucam::mesh
    PRIVATE opencv_imgproc)
sudokucam_for_each_processor(sudokucam_find)
