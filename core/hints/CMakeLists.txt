sudokucam_module(hints
    SOURCES fish.cpp intersections.cpp singles.cpp situation.cpp subsets.cpp techniques.cpp walkthrough.cpp wings.cpp
    PUBLIC sudokucam::puzzle)
