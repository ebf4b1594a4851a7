sudokucam_program(sudokucam-pictures GLUE
    SOURCES layer_pictures.cpp
    LIBRARIES sudokucam::overlay sudokucam::synth)
