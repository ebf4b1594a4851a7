sudokucam_test(digits_test QT SOURCES digits_test.cpp LIBRARIES sudokucam::digits sudokucam::synth opencv_imgproc)
