find_package(Qt6 REQUIRED COMPONENTS Network)

sudokucam_test(media_test QT
    SOURCES confinement_test.cpp media_file_test.cpp memory_test.cpp video_test.cpp
    LIBRARIES sudokucam::capture sudokucam::media Qt6::Network opencv_videoio)
