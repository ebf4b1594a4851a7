sudokucam_test(hints_test
    SOURCES steps_test.cpp
    LIBRARIES sudokucam::hints sudokucam::variants sudokucam::reference)
