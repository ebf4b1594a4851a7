sudokucam_test(train_test
    SOURCES fit_test.cpp recorded_test.cpp
    LIBRARIES sudokucam::train opencv_imgcodecs)
target_compile_definitions(train_test PRIVATE SUDOKUCAM_RECORDED="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
