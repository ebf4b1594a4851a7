sudokucam_module(loopback GLUE SOURCES cameras.cpp server.cpp PUBLIC opencv_core Qt6::Network PRIVATE opencv_imgcodecs)
