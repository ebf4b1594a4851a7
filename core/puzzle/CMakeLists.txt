sudokucam_module(puzzle SOURCES board.cpp candidates.cpp generator.cpp guesser.cpp rules.cpp solver.cpp)
