sudokucam_test(verdict_test
    SOURCES attempt_test.cpp verdict_test.cpp layouts_test.cpp
    LIBRARIES sudokucam::verdict sudokucam::variants)
