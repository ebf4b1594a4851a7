sudokucam_module(board MOC GLUE
    SOURCES
        board_access.cpp board_menu.cpp board_message.cpp board_painter.cpp board_panel.cpp board_printout.cpp
        board_view.cpp layout_editing.cpp new_puzzle_dialog.cpp puzzle_chooser.cpp step_browser.cpp step_list.cpp
        technique_help.cpp
    PUBLIC sudokucam::widgets)
