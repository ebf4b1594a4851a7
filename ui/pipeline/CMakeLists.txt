sudokucam_module(pipeline MOC GLUE
    SOURCES capture_loop.cpp pipeline.cpp scan_exchange.cpp scan_loop.cpp
    PUBLIC sudokucam::scan sudokucam::capture
    PRIVATE sudokucam::media)
