sudokucam_module(page
    SOURCES
        cages.cpp cell_colours.cpp cell_odds.cpp clue_priors.cpp front_view.cpp inspection.cpp mean_front.cpp
        orientation.cpp page_glyphs.cpp reading.cpp scores.cpp thumbnail.cpp visibility.cpp
    PUBLIC sudokucam::puzzle sudokucam::mesh sudokucam::digits)
