sudokucam_program(sudokucam-cli GLUE
    SOURCES
        arguments.cpp console.cpp json_report.cpp json_text.cpp main.cpp overlay_output.cpp progress.cpp
        scan_command.cpp solve_command.cpp solve_report.cpp text_report.cpp
    LIBRARIES sudokucam::media sudokucam::overlay sudokucam::wording)
install(TARGETS sudokucam-cli)
