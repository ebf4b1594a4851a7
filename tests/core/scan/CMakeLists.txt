sudokucam_test(scan_test QT
    SOURCES
        handwriting_test.cpp picture_test.cpp sweep_test.cpp track_test.cpp verdict_test.cpp video_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials opencv_imgproc)
