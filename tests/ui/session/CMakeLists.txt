sudokucam_test(session_test QT
    SOURCES
        mime_content_test.cpp settings_test.cpp snapshot_test.cpp status_test.cpp stored_formats_test.cpp
    LIBRARIES sudokucam::session sudokucam::qt)
target_compile_definitions(session_test PRIVATE SUDOKUCAM_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/formats")
