sudokucam_test(scan_test
    SOURCES accumulator_test.cpp stored_pictures_test.cpp
    LIBRARIES sudokucam::scan opencv_imgcodecs opencv_imgproc)
target_compile_definitions(scan_test PRIVATE SUDOKUCAM_PICTURES="${CMAKE_CURRENT_SOURCE_DIR}/pictures/")
