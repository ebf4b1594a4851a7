sudokucam_module(learn
    SOURCES
        fit_network.cpp fit_templates.cpp
    PUBLIC sudokucam::digits
    PRIVATE Eigen3::Eigen)
