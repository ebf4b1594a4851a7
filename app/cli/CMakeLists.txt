sudokucam_program(sudokucam-cli
    SOURCES
        arguments.cpp console.cpp json_report.cpp main.cpp overlay_output.cpp progress.cpp scan_command.cpp
        solve_command.cpp text_report.cpp
    LIBRARIES sudokucam::model sudokucam::overlay sudokucam::scan sudokucam::source)
install(TARGETS sudokucam-cli)
