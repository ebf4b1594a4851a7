set(file_test_sources media_file_test.cpp)
