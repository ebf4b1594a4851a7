sudokucam_module(window MOC GLUE
    SOURCES
        advice_banner.cpp board_dock.cpp cell_inspector.cpp lock_flashes.cpp main_window.cpp notice_panel.cpp
        playback_bar.cpp question_panel.cpp rules_question.cpp status_bar.cpp toast.cpp tour_bar.cpp unsaved_work.cpp
        video_area.cpp video_view.cpp viewport.cpp
    PUBLIC sudokucam::board sudokucam::menus)
