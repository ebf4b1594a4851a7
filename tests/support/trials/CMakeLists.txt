sudokucam_module(trials SOURCES trials.cpp PUBLIC sudokucam::scan sudokucam::synth)
