sudokucam_module(menus MOC GLUE
    SOURCES
        address_dialog.cpp camera_menu.cpp control_row.cpp export_dialog.cpp file_menu.cpp help_menu.cpp
        language_dialog.cpp layer_keys.cpp puzzle_commands.cpp screen_command.cpp settings_dialog.cpp
        snapshot_commands.cpp view_menu.cpp
    PUBLIC sudokucam::language sudokucam::widgets
    PRIVATE sudokucam::board Qt6::PrintSupport)
