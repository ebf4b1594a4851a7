sudokucam_program(sudokucam-cli GLUE
    SOURCES
        arguments.cpp console.cpp hint_command.cpp json_report.cpp main.cpp overlay_output.cpp progress.cpp
        puzzle_input.cpp scan_command.cpp solve_command.cpp step_report.cpp text_report.cpp
    LIBRARIES sudokucam::media sudokucam::overlay sudokucam::wording)
install(TARGETS sudokucam-cli)
