sudokucam_module(window MOC GLUE
    SOURCES
        advice_banner.cpp board_dock.cpp cell_inspector.cpp corner_picker.cpp main_window.cpp
        mode_bar.cpp notice_panel.cpp page_bar.cpp playback_bar.cpp question_panel.cpp refusal_bar.cpp
        rules_question.cpp solved_flashes.cpp status_bar.cpp toast.cpp tour_bar.cpp unsaved_work.cpp video_area.cpp
        video_view.cpp viewport.cpp window_host.cpp
    PUBLIC sudokucam::board sudokucam::menus)
