sudokucam_module(grid SOURCES mesh.cpp PUBLIC opencv_core PRIVATE opencv_imgproc)
