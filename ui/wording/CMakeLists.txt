sudokucam_module(wording GLUE
    SOURCES
        attempt_wording.cpp board_wording.cpp scan_wording.cpp source_wording.cpp steady_message.cpp
        step_wording.cpp text_fault_wording.cpp
    PUBLIC sudokucam::formats sudokucam::capture sudokucam::game
    PRIVATE sudokucam::scan)
