include(${PROJECT_SOURCE_DIR}/cmake/Moc.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(platform linux)
else()
    set(platform other)
endif()

sudokucam_module(source
    SOURCES
        camera_source.cpp camera_stream.cpp camera_watcher.cpp capture_loop.cpp deep_tiff.cpp exif.cpp
        file_access.cpp file_ending.cpp file_format.cpp heif_file.cpp image_frame.cpp media_file.cpp
        pdf_bytes.cpp pdf_file.cpp picture_file.cpp picture_writer.cpp pipeline.cpp platform_${platform}.cpp
        playback.cpp scan_exchange.cpp scan_loop.cpp video_file.cpp video_header.cpp video_recorder.cpp
        workers.cpp
    PUBLIC sudokucam::scan Qt6::Gui opencv_core Threads::Threads
    PRIVATE sudokucam::synth opencv_imgcodecs opencv_imgproc opencv_videoio PkgConfig::Formats)
sudokucam_use_moc(sudokucam_source)
