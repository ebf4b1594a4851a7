sudokucam_test(page_test QT
    SOURCES app_screen_test.cpp handwriting_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials)
