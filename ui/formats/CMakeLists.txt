sudokucam_module(formats
    SOURCES puzzle_list.cpp
    PUBLIC sudokucam::notation Qt6::Core
    PRIVATE sudokucam::store)
