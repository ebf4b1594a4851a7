include(${CMAKE_CURRENT_SOURCE_DIR}/files.cmake)

sudokucam_test(source_test QT
    SOURCES camera_test.cpp pipeline_test.cpp scan_exchange_test.cpp ${file_test_sources}
    LIBRARIES sudokucam::source sudokucam::fake_camera opencv_imgproc opencv_imgcodecs opencv_videoio)
