sudokucam_test(pipeline_test QT
    SOURCES pipeline_test.cpp scan_exchange_test.cpp
    LIBRARIES sudokucam::pipeline sudokucam::fake_camera sudokucam::qt sudokucam::media)
