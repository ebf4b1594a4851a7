sudokucam_module(solve
    SOURCES
        bitboard.cpp cell_guesser.cpp cell_masks.cpp constraints.cpp generator.cpp guesser.cpp implied_sums.cpp
        budgeted_solver.cpp solver.cpp
    PUBLIC sudokucam::puzzle sudokucam::simd)
sudokucam_for_each_processor(sudokucam_solve)
# No Pack is passed between variants: see pack.h.
target_compile_options(sudokucam_solve PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
