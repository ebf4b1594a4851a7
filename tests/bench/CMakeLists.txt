sudokucam_program(sudokucam-sweep GLUE SOURCES sweep.cpp LIBRARIES sudokucam::trials opencv_imgcodecs)

find_package(benchmark REQUIRED)
sudokucam_program(sudokucam-bench
    SOURCES scan_bench.cpp solver_bench.cpp
    LIBRARIES
        sudokucam::formats sudokucam::hints sudokucam::scan sudokucam::synth
        benchmark::benchmark opencv_imgproc opencv_imgcodecs)
target_compile_definitions(sudokucam-bench PRIVATE SUDOKUCAM_PUZZLE_LISTS="${puzzle_lists}")
