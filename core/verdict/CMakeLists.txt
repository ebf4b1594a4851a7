sudokucam_module(verdict
    SOURCES
        answer_check.cpp attempt.cpp cell_reading.cpp fullness.cpp layouts.cpp plan_search.cpp questions.cpp
        rivals.cpp verdict.cpp
    PUBLIC sudokucam::solve sudokucam::page)
