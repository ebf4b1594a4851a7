sudokucam_module(fake_camera GLUE
    SOURCES catalogue.cpp device.cpp fake_camera.cpp frame_bytes.cpp system_calls.cpp
    PUBLIC opencv_core
    PRIVATE opencv_imgcodecs opencv_imgproc Threads::Threads ${CMAKE_DL_LIBS})
