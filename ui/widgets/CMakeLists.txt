sudokucam_module(widgets MOC GLUE
    SOURCES
        actions.cpp digit_keys.cpp file_dialog.cpp keypad.cpp keys.cpp theme.cpp tone_badge.cpp widget_helpers.cpp
    PUBLIC sudokucam::session Qt6::Widgets)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(sudokucam_widgets icons PREFIX /icons BASE ${icons}
    FILES ${icons}/sudokucam-32.png ${icons}/sudokucam-64.png ${icons}/sudokucam-256.png)
