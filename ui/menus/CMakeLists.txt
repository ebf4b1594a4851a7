sudokucam_module(menus MOC
    SOURCES
        camera_menu.cpp file_menu.cpp help_menu.cpp layer_keys.cpp puzzle_commands.cpp recognition_menu.cpp
        snapshot_commands.cpp view_menu.cpp
    PUBLIC sudokucam::widgets
    PRIVATE sudokucam::board Qt6::PrintSupport)
