sudokucam_module(scan
    SOURCES
        corrections.cpp fusion.cpp history.cpp picture_scan.cpp plausibility.cpp puzzle_memory.cpp ranking.cpp
        report.cpp result.cpp scanner.cpp searches.cpp track.cpp writing_watch.cpp
    PUBLIC sudokucam::find sudokucam::page sudokucam::verdict
    PRIVATE opencv_imgproc)
