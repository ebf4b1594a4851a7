sudokucam_test(find_test QT
    SOURCES finder_test.cpp
    LIBRARIES sudokucam::find sudokucam::trials)
