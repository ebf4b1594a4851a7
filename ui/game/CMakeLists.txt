sudokucam_module(game MOC GLUE
    SOURCES
        board_state.cpp board_tool.cpp async_hints.cpp game.cpp lessons.cpp merge.cpp moves.cpp saved_games.cpp
        saved_games_json.cpp game_model.cpp
    PUBLIC sudokucam::solve sudokucam::hints sudokucam::notation sudokucam::store
    PRIVATE sudokucam::formats)
