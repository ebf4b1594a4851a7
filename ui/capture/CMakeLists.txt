find_package(JPEG REQUIRED)

sudokucam_module(capture MOC GLUE
    SOURCES
        camera_source.cpp camera_watcher.cpp jpeg_frame.cpp network_address.cpp network_source.cpp playback.cpp
        screen_grabber.cpp screen_portal.cpp
        network/host_lookup.cpp network/http_stream.cpp network/jpeg_splitter.cpp network/rtsp_stream.cpp
        network/streams.cpp
    PUBLIC sudokucam::puzzle sudokucam::store Qt6::Gui opencv_core
    PRIVATE sudokucam::media sudokucam::synth opencv_imgproc JPEG::JPEG PkgConfig::VideoFormats Qt6::Network)

# Qt Multimedia 6.4 on Linux needs GStreamer plugins that its package does not pull in, and reports no unplugging.
if(LINUX AND NOT SUDOKUCAM_QT_CAMERA)
    target_sources(sudokucam_capture PRIVATE
        v4l2/buffers.cpp v4l2/controls.cpp v4l2/devices.cpp v4l2/modes.cpp v4l2/node.cpp v4l2/pixel_formats.cpp v4l2/stream.cpp)
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    target_sources(sudokucam_capture PRIVATE multimedia/devices.cpp multimedia/stream.cpp)
    target_link_libraries(sudokucam_capture PRIVATE Qt6::Multimedia)
endif()

if(SUDOKUCAM_DBUS AND LINUX)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    if(TARGET Qt6::DBus)
        target_link_libraries(sudokucam_capture PRIVATE Qt6::DBus)
        target_compile_definitions(sudokucam_capture PRIVATE SUDOKUCAM_HAS_DBUS)
    endif()
endif()
