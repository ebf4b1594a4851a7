sudokucam_test(game_test QT
    SOURCES board_tool_test.cpp hints_test.cpp game_model_test.cpp
    LIBRARIES sudokucam::session)
