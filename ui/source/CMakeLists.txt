include(${PROJECT_SOURCE_DIR}/cmake/Moc.cmake)
include(${CMAKE_CURRENT_SOURCE_DIR}/files.cmake)

sudokucam_module(source
    SOURCES
        camera_platform_linux.cpp camera_source.cpp camera_stream.cpp camera_watcher.cpp capture_loop.cpp
        pipeline.cpp playback.cpp scan_exchange.cpp scan_loop.cpp workers.cpp ${file_sources}
    PUBLIC sudokucam::scan Qt6::Gui opencv_core Threads::Threads
    PRIVATE sudokucam::synth opencv_imgcodecs opencv_imgproc opencv_videoio)
sudokucam_use_moc(sudokucam_source)
