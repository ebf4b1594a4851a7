sudokucam_module(scan
    SOURCES
        corrections.cpp decision.cpp entry_watch.cpp fusion.cpp obstacle.cpp picture_grids.cpp
        puzzle_memory.cpp ranking.cpp report.cpp result.cpp scanner.cpp search_runner.cpp search_schedule.cpp
        track.cpp track_set.cpp
    PUBLIC sudokucam::find sudokucam::page sudokucam::verdict
    PRIVATE opencv_imgproc)
