sudokucam_module(variants SOURCES variants.cpp PUBLIC sudokucam::solve)
