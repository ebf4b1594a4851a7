sudokucam_module(trials GLUE SOURCES trials.cpp PUBLIC sudokucam::scan sudokucam::synth)
