if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(platform linux)
else()
    set(platform other)
endif()

sudokucam_module(capture MOC
    SOURCES camera_source.cpp camera_stream.cpp camera_watcher.cpp playback.cpp platform_${platform}.cpp
    PUBLIC sudokucam::store Qt6::Gui opencv_core
    PRIVATE sudokucam::media sudokucam::synth opencv_imgcodecs opencv_imgproc opencv_videoio)
