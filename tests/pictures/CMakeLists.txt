sudokucam_program(sudokucam-pictures
    SOURCES layer_pictures.cpp
    LIBRARIES sudokucam::overlay sudokucam::synth)
