sudokucam_module(train SOURCES fit_network.cpp fit_templates.cpp PUBLIC sudokucam::digits PRIVATE Eigen3::Eigen)

sudokucam_program(sudokucam-train
    SOURCES filled_pages.cpp fit_sorting.cpp main.cpp specimens.cpp
    LIBRARIES sudokucam::page sudokucam::find sudokucam::store sudokucam::synth sudokucam::train)
