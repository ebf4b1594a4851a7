sudokucam_test(page_test QT
    SOURCES handwriting_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials)
