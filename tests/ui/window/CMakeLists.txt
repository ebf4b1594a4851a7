sudokucam_test(window_test QT
    SOURCES
        arguments_test.cpp board_window_test.cpp camera_window_test.cpp file_window_test.cpp
        language_window_test.cpp modes_window_test.cpp recognition_window_test.cpp staleness_window_test.cpp
        debug_view_window_test.cpp view_window_test.cpp viewport_test.cpp way_on_window_test.cpp window_fixture.cpp
    LIBRARIES
        sudokucam::desktop sudokucam::fake_camera sudokucam::loopback sudokucam::media sudokucam::menus sudokucam::synth
        sudokucam::window)
target_compile_definitions(window_test PRIVATE
    SUDOKUCAM_BUS_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/bus.conf"
    SUDOKUCAM_FORMATS="${PROJECT_SOURCE_DIR}/tests/ui/session/formats")

if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(window_test PRIVATE screen_window_test.cpp sources_window_test.cpp)
    target_link_libraries(window_test PRIVATE Qt6::DBus)
endif()
