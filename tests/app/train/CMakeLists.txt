sudokucam_test(train_test
    SOURCES fit_test.cpp
    LIBRARIES sudokucam::train)
