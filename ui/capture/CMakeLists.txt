if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(platform
        platform_linux.cpp v4l2/buffers.cpp v4l2/controls.cpp v4l2/modes.cpp v4l2/node.cpp v4l2/pixel_formats.cpp
        v4l2/stream.cpp)
else()
    set(platform platform_other.cpp)
    find_package(OpenCV REQUIRED COMPONENTS videoio)
    set(platform_libraries opencv_videoio)
endif()
pkg_check_modules(Streams REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale libjpeg)

sudokucam_module(capture MOC GLUE
    SOURCES
        camera_source.cpp camera_watcher.cpp jpeg_frame.cpp network_address.cpp network_source.cpp playback.cpp
        screen_grabber.cpp ${platform}
        network/host_lookup.cpp network/http_stream.cpp network/jpeg_splitter.cpp network/rtsp_stream.cpp
        network/streams.cpp
    PUBLIC sudokucam::puzzle sudokucam::store Qt6::Gui opencv_core
    PRIVATE sudokucam::media sudokucam::synth opencv_imgproc ${platform_libraries} PkgConfig::Streams Qt6::DBus Qt6::Network)
