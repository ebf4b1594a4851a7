sudokucam_program(sudokucam-train
    SOURCES main.cpp specimens.cpp
    LIBRARIES sudokucam::learn sudokucam::scan sudokucam::synth)
