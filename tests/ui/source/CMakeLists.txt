sudokucam_test(source_test QT
    SOURCES camera_test.cpp media_file_test.cpp pipeline_test.cpp scan_exchange_test.cpp
    LIBRARIES sudokucam::source sudokucam::fake_camera opencv_imgproc opencv_imgcodecs opencv_videoio)

# Only compiled, so that it keeps up with its header.
add_library(other_platform OBJECT ${PROJECT_SOURCE_DIR}/ui/source/platform_other.cpp)
target_link_libraries(other_platform PRIVATE sudokucam::source opencv_videoio)
sudokucam_warnings(other_platform)
