sudokucam_module(page
    SOURCES
        cell_colours.cpp front_view.cpp glyph_distances.cpp inspection.cpp light_digits.cpp likeness.cpp
        marks.cpp orientation.cpp print_style.cpp read_marks.cpp sorting.cpp symmetry.cpp traits.cpp
        visibility.cpp weighing.cpp
    PUBLIC sudokucam::puzzle sudokucam::mesh sudokucam::digits)
