find_package(Qt6 REQUIRED COMPONENTS Concurrent)

sudokucam_module(train SOURCES fit_network.cpp fit_templates.cpp PUBLIC sudokucam::digits PRIVATE Eigen3::Eigen)

sudokucam_program(sudokucam-train GLUE
    SOURCES cell_examples.cpp labelled_pages.cpp main.cpp records.cpp specimens.cpp variant_examples.cpp writers.cpp
    LIBRARIES sudokucam::page sudokucam::store sudokucam::synth sudokucam::train opencv_imgproc Qt6::Concurrent)
