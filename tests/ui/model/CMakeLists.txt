sudokucam_test(model_test QT
    SOURCES mime_content_test.cpp settings_test.cpp snapshot_test.cpp status_test.cpp workbench_test.cpp
    LIBRARIES sudokucam::model)
