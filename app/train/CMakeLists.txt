sudokucam_program(sudokucam-train
    SOURCES filled_pages.cpp fit_sorting.cpp main.cpp specimens.cpp
    LIBRARIES sudokucam::learn sudokucam::scan sudokucam::source sudokucam::synth)
