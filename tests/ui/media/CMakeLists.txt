find_package(OpenCV REQUIRED COMPONENTS videoio)

sudokucam_test(media_test QT
    SOURCES confinement_test.cpp media_file_test.cpp memory_test.cpp video_test.cpp
    LIBRARIES sudokucam::capture sudokucam::media Qt6::Network opencv_videoio)
