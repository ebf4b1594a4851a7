sudokucam_module(desktop SOURCES arguments.cpp PUBLIC sudokucam::capture)

sudokucam_program(sudokucam SOURCES main.cpp LIBRARIES sudokucam::desktop sudokucam::window)
install(TARGETS sudokucam)
