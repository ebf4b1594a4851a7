add_library(sudokucam_qt_test_main STATIC qt_test_main.cpp)
target_link_libraries(sudokucam_qt_test_main PUBLIC GTest::gtest Qt6::Widgets Qt6::Test)
sudokucam_warnings(sudokucam_qt_test_main)

# Each helper is a folder of its own, so that a test links only what it uses.
foreach(folder reference fake_camera trials)
    add_subdirectory(${folder})
endforeach()
