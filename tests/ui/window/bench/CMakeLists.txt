sudokucam_program(sudokucam-window-bench GLUE SOURCES usage.cpp window_bench.cpp
    LIBRARIES sudokucam::fake_camera sudokucam::loopback sudokucam::media sudokucam::qt sudokucam::synth sudokucam::window opencv_imgcodecs)

sudokucam_program(sudokucam-soak GLUE SOURCES soak.cpp usage.cpp
    LIBRARIES sudokucam::fake_camera sudokucam::media sudokucam::qt sudokucam::overlay sudokucam::pipeline sudokucam::synth)
