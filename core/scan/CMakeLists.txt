sudokucam_module(scan
    SOURCES
        accumulator.cpp cell_monitor.cpp corrections.cpp obstacle.cpp picture_grids.cpp plausibility.cpp
        puzzle_memory.cpp ranking.cpp report.cpp result.cpp scanner.cpp search_runner.cpp search_schedule.cpp
        track.cpp track_set.cpp
    PUBLIC sudokucam::find sudokucam::page sudokucam::verdict
    PRIVATE opencv_imgproc)
