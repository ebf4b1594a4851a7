sudokucam_test(grid_test QT
    SOURCES finder_test.cpp mesh_test.cpp pixels_test.cpp
    LIBRARIES sudokucam::grid sudokucam::trials opencv_imgproc)
