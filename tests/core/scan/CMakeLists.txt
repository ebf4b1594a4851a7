sudokucam_test(scan_test QT
    SOURCES
        accumulator_test.cpp full_grid_test.cpp picture_test.cpp refusal_test.cpp sheet_test.cpp stored_pictures_test.cpp
        sweep_test.cpp track_test.cpp video_test.cpp writing_test.cpp variants_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials opencv_imgcodecs opencv_imgproc)
target_compile_definitions(scan_test PRIVATE SUDOKUCAM_PICTURES="${CMAKE_CURRENT_SOURCE_DIR}/pictures/")
