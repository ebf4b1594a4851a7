sudokucam_module(game MOC GLUE
    SOURCES
        board_face.cpp board_tool.cpp coach.cpp game.cpp lessons.cpp merge.cpp moves.cpp saved_games.cpp
        saved_games_json.cpp workbench.cpp
    PUBLIC sudokucam::solve sudokucam::hints sudokucam::notation sudokucam::store
    PRIVATE sudokucam::formats)
