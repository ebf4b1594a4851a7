sudokucam_test(cli_test QT
    SOURCES hint_test.cpp scan_test.cpp solve_test.cpp usage_test.cpp
    LIBRARIES sudokucam::media sudokucam::notation sudokucam::overlay sudokucam::synth)
target_compile_definitions(cli_test PRIVATE SUDOKUCAM_CLI="$<TARGET_FILE:sudokucam-cli>")
add_dependencies(cli_test sudokucam-cli)
if(LINUX)
    target_sources(cli_test PRIVATE formats_test.cpp)
endif()
pkg_check_modules(OldHeif QUIET libheif<1.18)
if(OldHeif_FOUND)
    target_compile_definitions(cli_test PRIVATE SUDOKUCAM_OLD_LIBHEIF)
endif()
