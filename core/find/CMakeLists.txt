sudokucam_module(find
    SOURCES
        border_guess.cpp cell_lattice.cpp finder.cpp hough.cpp ink_map.cpp line_families.cpp line_lattice.cpp line_points.cpp
        marked_grid.cpp outlines.cpp samurai.cpp
    PUBLIC sudokucam::mesh
    PRIVATE opencv_imgproc)
sudokucam_for_each_processor(sudokucam_find)
