sudokucam_test(learn_test SOURCES learn_test.cpp LIBRARIES sudokucam::learn)
