sudokucam_test(language_test QT SOURCES language_test.cpp LIBRARIES sudokucam::language)

# It runs the host's lupdate.
if(NOT CMAKE_CROSSCOMPILING)
    target_sources(language_test PRIVATE translations_test.cpp)
    list(JOIN SUDOKUCAM_EXTRACT_TEXTS "|" command)
    target_compile_definitions(language_test PRIVATE
        SUDOKUCAM_EXTRACT_TEXTS="${command}" SUDOKUCAM_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations"
        SUDOKUCAM_DESKTOP_ENTRY="${PROJECT_SOURCE_DIR}/resources/desktop/app.sudokucam.SudokuCam.desktop")
endif()
