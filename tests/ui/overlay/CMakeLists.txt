sudokucam_test(overlay_test QT
    SOURCES ink_test.cpp layers_test.cpp overlay_test.cpp
    LIBRARIES sudokucam::overlay opencv_imgproc)
