sudokucam_module(synth
    SOURCES
        demo_scene.cpp handwriting.cpp optics.cpp page.cpp pose.cpp random_scene.cpp scene.cpp stage.cpp
        stroke_digits.cpp typeface.cpp
    PUBLIC sudokucam::puzzle sudokucam::grid Qt6::Gui
    PRIVATE opencv_imgproc opencv_imgcodecs)
