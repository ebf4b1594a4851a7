sudokucam_test(wording_test QT
    SOURCES text_fault_wording_test.cpp
    LIBRARIES sudokucam::formats sudokucam::wording)
