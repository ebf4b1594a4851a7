sudokucam_test(game_test QT
    SOURCES board_tool_test.cpp coach_test.cpp workbench_test.cpp
    LIBRARIES sudokucam::session)
