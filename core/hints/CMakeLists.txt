sudokucam_module(hints
    SOURCES
        almost_locked_sets.cpp cage_sums.cpp chains.cpp findings.cpp fish.cpp focus.cpp forcing_nets.cpp
        intersections.cpp reasons.cpp single_digit.cpp singles.cpp candidate_grid.cpp subsets.cpp techniques.cpp
        uniqueness.cpp walkthrough.cpp wings.cpp
    PUBLIC sudokucam::puzzle sudokucam::solve)
