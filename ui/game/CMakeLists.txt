sudokucam_module(game MOC GLUE
    SOURCES board_face.cpp board_tool.cpp game.cpp saved_games.cpp saved_games_json.cpp workbench.cpp
    PUBLIC sudokucam::solve sudokucam::hints sudokucam::store
    PRIVATE sudokucam::formats)
