sudokucam_module(formats GLUE
    SOURCES
        format_table.cpp gnome_game.cpp json_lines.cpp json_records.cpp json_text.cpp ksudoku.cpp puzzle_list.cpp
        puzzle_reader.cpp text_input.cpp xml_games.cpp
    PUBLIC sudokucam::notation Qt6::Core
    PRIVATE sudokucam::store)
