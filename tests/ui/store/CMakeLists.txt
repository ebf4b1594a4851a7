sudokucam_test(store_test QT SOURCES stored_file_test.cpp LIBRARIES sudokucam::store)
