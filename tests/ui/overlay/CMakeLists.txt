sudokucam_test(overlay_test QT
    SOURCES
        answer_test.cpp debug_layers_test.cpp ink_test.cpp layers_test.cpp overlay_test.cpp
    LIBRARIES sudokucam::overlay sudokucam::synth opencv_imgproc)
