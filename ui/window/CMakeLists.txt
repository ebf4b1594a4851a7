include(${PROJECT_SOURCE_DIR}/cmake/Moc.cmake)

sudokucam_module(window
    SOURCES
        actions.cpp advice_banner.cpp board_choices.cpp board_menu.cpp board_message.cpp board_painter.cpp
        board_panel.cpp board_printout.cpp board_view.cpp camera_menu.cpp choice_menu.cpp file_dialog.cpp
        file_menu.cpp help_menu.cpp layer_keys.cpp look.cpp main_window.cpp notice_panel.cpp
        puzzle_chooser.cpp puzzle_commands.cpp recognition_menu.cpp snapshot_commands.cpp stage.cpp
        status_bar.cpp theme.cpp toast.cpp tone_badge.cpp video_view.cpp view_menu.cpp
    PUBLIC sudokucam::model Qt6::Widgets
    PRIVATE Qt6::PrintSupport)
sudokucam_use_moc(sudokucam_window)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(sudokucam_window icons PREFIX /icons BASE ${icons}
    FILES ${icons}/sudokucam-32.png ${icons}/sudokucam-64.png ${icons}/sudokucam-256.png)
