sudokucam_test(scan_test QT
    SOURCES
        full_grid_test.cpp picture_test.cpp refusal_test.cpp sheet_test.cpp sweep_test.cpp track_test.cpp video_test.cpp writing_test.cpp variants_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials opencv_imgproc)
