sudokucam_module(session MOC GLUE
    SOURCES
        board_state_drawing.cpp feed.cpp frame_rate.cpp last_solved.cpp locations.cpp mime_content.cpp mirroring.cpp
        paper_link.cpp puzzle_choice.cpp puzzle_opener.cpp question.cpp scan_update.cpp session.cpp settings.cpp
        settings_store.cpp snapshot.cpp snapshot_writer.cpp status_wording.cpp debug_view.cpp
    PUBLIC sudokucam::pipeline sudokucam::game sudokucam::wording sudokucam::explain
    PRIVATE sudokucam::media)
