sudokucam_test(verdict_test QT
    SOURCES attempt_test.cpp verdict_test.cpp layouts_test.cpp
    LIBRARIES sudokucam::verdict sudokucam::synth sudokucam::variants)
