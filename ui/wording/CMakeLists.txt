sudokucam_module(wording GLUE
    SOURCES
        argument_wording.cpp attempt_wording.cpp board_wording.cpp place_wording.cpp scan_wording.cpp
        source_wording.cpp steady_message.cpp step_wording.cpp technique_wording.cpp text_fault_wording.cpp
    PUBLIC sudokucam::formats sudokucam::capture sudokucam::game
    PRIVATE sudokucam::scan)
