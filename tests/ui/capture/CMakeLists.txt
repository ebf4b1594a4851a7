sudokucam_test(capture_test QT SOURCES network_test.cpp LIBRARIES sudokucam::capture sudokucam::loopback sudokucam::qt)
if(NOT LINUX OR SUDOKUCAM_QT_CAMERA)
    return()
endif()
target_sources(capture_test PRIVATE camera_test.cpp)
target_link_libraries(capture_test PRIVATE sudokucam::fake_camera)

# The camera of Windows and macOS, on Qt's FFmpeg back end, which reads V4L2. It is not run under the sanitizers.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    set(capture ${PROJECT_SOURCE_DIR}/ui/capture)
    sudokucam_program(multimedia_test
        SOURCES
            multimedia_test.cpp ${capture}/camera_source.cpp ${capture}/camera_watcher.cpp
            ${capture}/multimedia/devices.cpp ${capture}/multimedia/stream.cpp
        LIBRARIES sudokucam::fake_camera sudokucam::media sudokucam::qt GTest::gmock Qt6::Multimedia)
    target_include_directories(multimedia_test PRIVATE ${PROJECT_BINARY_DIR}/headers/capture)
    sudokucam_use_header_set(multimedia_test test_headers)
    # Qt's plugin, which is loaded later, must find the fake camera's system calls.
    set_target_properties(multimedia_test PROPERTIES
        AUTOMOC ON AUTOMOC_MOC_OPTIONS "--include;cstddef" ENABLE_EXPORTS ON
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME MultimediaCameras COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-empty-dev $<TARGET_FILE:multimedia_test>)
    set_tests_properties(MultimediaCameras PROPERTIES ENVIRONMENT QT_MEDIA_BACKEND=ffmpeg SKIP_RETURN_CODE 77 TIMEOUT 900)
endif()
