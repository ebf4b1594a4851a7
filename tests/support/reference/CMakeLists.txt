sudokucam_module(reference SOURCES plain_solver.cpp PUBLIC sudokucam::puzzle)
