sudokucam_test(window_test QT
    SOURCES
        arguments_test.cpp board_window_test.cpp camera_window_test.cpp file_window_test.cpp
        recognition_window_test.cpp view_window_test.cpp window_fixture.cpp
    LIBRARIES sudokucam::desktop sudokucam::fake_camera sudokucam::media sudokucam::menus sudokucam::qt sudokucam::synth sudokucam::window)

add_subdirectory(bench)
