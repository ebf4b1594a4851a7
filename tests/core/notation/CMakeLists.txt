sudokucam_test(notation_test
    SOURCES text_test.cpp
    LIBRARIES sudokucam::notation sudokucam::solve)
