sudokucam_test(hints_test
    SOURCES
        reasons_test.cpp steps_test.cpp
    LIBRARIES sudokucam::hints sudokucam::variants sudokucam::reference)
