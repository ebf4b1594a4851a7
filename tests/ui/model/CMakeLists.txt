sudokucam_test(model_test QT
    SOURCES
        board_tool_test.cpp mime_content_test.cpp settings_test.cpp snapshot_test.cpp status_test.cpp
        stored_formats_test.cpp text_fault_wording_test.cpp workbench_test.cpp
    LIBRARIES sudokucam::model)
target_compile_definitions(model_test PRIVATE SUDOKUCAM_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/formats")
