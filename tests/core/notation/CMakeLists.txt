sudokucam_test(notation_test SOURCES cell_string_test.cpp LIBRARIES sudokucam::notation sudokucam::variants)
