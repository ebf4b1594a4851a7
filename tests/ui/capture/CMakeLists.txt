sudokucam_test(capture_test QT
    SOURCES camera_test.cpp network_test.cpp
    LIBRARIES sudokucam::capture sudokucam::fake_camera sudokucam::loopback sudokucam::qt)

# Only compiled, so that it keeps up with its header.
add_library(other_platform OBJECT ${PROJECT_SOURCE_DIR}/ui/capture/platform_other.cpp)
target_link_libraries(other_platform PRIVATE sudokucam::capture opencv_videoio)
sudokucam_warnings(other_platform)
