sudokucam_test(media_test QT
    SOURCES media_file_test.cpp
    LIBRARIES sudokucam::media opencv_imgproc opencv_videoio)
