sudokucam_module(puzzle SOURCES
        board.cpp candidates.cpp cell.cpp clash.cpp edges.cpp layout.cpp layout_edits.cpp layout_plan.cpp
        same_puzzle.cpp walls.cpp)
