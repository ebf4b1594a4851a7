sudokucam_test(verdict_test QT
    SOURCES verdict_test.cpp
    LIBRARIES sudokucam::verdict sudokucam::synth sudokucam::variants)
