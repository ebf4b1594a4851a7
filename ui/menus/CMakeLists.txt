sudokucam_module(menus MOC GLUE
    SOURCES
        address_dialog.cpp camera_menu.cpp control_menu.cpp file_menu.cpp help_menu.cpp layer_keys.cpp
        puzzle_commands.cpp recognition_menu.cpp screen_command.cpp snapshot_commands.cpp view_menu.cpp
    PUBLIC sudokucam::widgets
    PRIVATE sudokucam::board Qt6::PrintSupport)
