sudokucam_module(desktop SOURCES arguments.cpp PUBLIC Qt6::Core PRIVATE sudokucam::capture)

sudokucam_program(sudokucam SOURCES main.cpp LIBRARIES sudokucam::desktop sudokucam::window)
install(TARGETS sudokucam)
