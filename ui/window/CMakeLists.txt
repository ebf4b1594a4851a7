sudokucam_module(window MOC GLUE
    SOURCES
        advice_banner.cpp main_window.cpp notice_panel.cpp question_panel.cpp status_bar.cpp toast.cpp
        unsaved_work.cpp video_area.cpp video_view.cpp
    PUBLIC sudokucam::board
    PRIVATE sudokucam::menus)
