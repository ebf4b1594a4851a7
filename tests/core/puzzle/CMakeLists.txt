sudokucam_test(puzzle_test
    SOURCES board_test.cpp generator_test.cpp rules_test.cpp solver_test.cpp steps_test.cpp text_test.cpp
    LIBRARIES sudokucam::puzzle sudokucam::reference)
target_compile_definitions(puzzle_test PRIVATE SUDOKUCAM_PUZZLE_LISTS="${puzzle_lists}")
