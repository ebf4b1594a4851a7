sudokucam_module(os SOURCES process.cpp PRIVATE Qt6::Core)
