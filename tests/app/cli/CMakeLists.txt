sudokucam_test(cli_test QT
    SOURCES formats_test.cpp scan_test.cpp solve_test.cpp usage_test.cpp
    LIBRARIES sudokucam::overlay sudokucam::source sudokucam::synth)
target_compile_definitions(cli_test PRIVATE SUDOKUCAM_CLI="$<TARGET_FILE:sudokucam-cli>")
add_dependencies(cli_test sudokucam-cli)
