sudokucam_module(hints
    SOURCES deductions.cpp walkthrough.cpp
    PUBLIC sudokucam::puzzle)
