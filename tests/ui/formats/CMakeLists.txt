sudokucam_test(formats_test
    SOURCES games_test.cpp json_records_test.cpp measuring_lists_test.cpp other_programs_test.cpp text_test.cpp
    LIBRARIES sudokucam::formats sudokucam::variants)
target_compile_definitions(formats_test PRIVATE SUDOKUCAM_PUZZLE_LISTS="${puzzle_lists}")
