sudokucam_module(qt GLUE SOURCES test_main.cpp PUBLIC GTest::gtest Qt6::Widgets Qt6::Test PRIVATE sudokucam::os)
