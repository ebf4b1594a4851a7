sudokucam_module(grid
    SOURCES
        border_guess.cpp cell_lattice.cpp finder.cpp homography.cpp hough.cpp ink_map.cpp line_families.cpp
        line_lattice.cpp mesh.cpp mesh_fit.cpp outlines.cpp pyramid.cpp rectify.cpp ridges.cpp ruling.cpp
        ruling_check.cpp snap.cpp tracker.cpp voters.cpp
    PUBLIC opencv_core
    PRIVATE opencv_imgproc)
sudokucam_for_each_processor(sudokucam_grid)
