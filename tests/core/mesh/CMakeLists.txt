sudokucam_test(mesh_test SOURCES pixels_test.cpp LIBRARIES sudokucam::find opencv_imgproc)
