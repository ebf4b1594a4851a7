if(NOT LINUX)
    sudokucam_module(fake_camera SOURCES unavailable.cpp PUBLIC opencv_core PRIVATE GTest::gtest)
    return()
endif()
sudokucam_module(fake_camera GLUE
    SOURCES catalogue.cpp device.cpp fake_camera.cpp frame_bytes.cpp system_calls.cpp unavailable.cpp
    PUBLIC opencv_core
    PRIVATE opencv_imgcodecs opencv_imgproc Threads::Threads ${CMAKE_DL_LIBS})
