sudokucam_module(train
    SOURCES fit_network.cpp fit_templates.cpp model_inputs.cpp model_writing.cpp
    PUBLIC sudokucam::page
    PRIVATE Eigen3::Eigen)

# The trainer needs Debian's fonts.
if(NOT LINUX)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Concurrent)
find_package(OpenCV REQUIRED COMPONENTS imgcodecs)
sudokucam_program(sudokucam-train GLUE
    SOURCES
        foreign_typefaces.cpp labelled_pages.cpp main.cpp page_examples.cpp random_hand.cpp random_layout.cpp
        records.cpp specimens.cpp writers.cpp written_pages.cpp
    LIBRARIES sudokucam::store sudokucam::scenes sudokucam::train opencv_imgcodecs opencv_imgproc Qt6::Concurrent)
