sudokucam_module(scan SOURCES result.cpp PUBLIC sudokucam::puzzle sudokucam::grid)
