sudokucam_module(desktop GLUE SOURCES arguments.cpp PUBLIC sudokucam::capture)

sudokucam_program(sudokucam GLUE SOURCES main.cpp LIBRARIES sudokucam::desktop sudokucam::window)
install(TARGETS sudokucam)
