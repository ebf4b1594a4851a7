sudokucam_module(wording GLUE
    SOURCES
        argument_wording.cpp attempt_wording.cpp board_wording.cpp joining.cpp message.cpp place_wording.cpp
        scan_wording.cpp source_wording.cpp steady_message.cpp step_wording.cpp technique_wording.cpp text_fault_wording.cpp
    PUBLIC sudokucam::formats sudokucam::capture sudokucam::game
    PRIVATE sudokucam::scan)
# Words about puzzles are an object of their own, which the command line takes without cameras or the scanner.
set_target_properties(sudokucam_wording PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(
    argument_wording.cpp joining.cpp message.cpp place_wording.cpp step_wording.cpp technique_wording.cpp text_fault_wording.cpp
    PROPERTIES UNITY_GROUP puzzles)
set_source_files_properties(
    attempt_wording.cpp board_wording.cpp scan_wording.cpp source_wording.cpp steady_message.cpp
    PROPERTIES UNITY_GROUP window)
