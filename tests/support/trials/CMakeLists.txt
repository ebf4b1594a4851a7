sudokucam_module(trials GLUE SOURCES adversary.cpp trials.cpp PUBLIC sudokucam::scan sudokucam::scenes)
