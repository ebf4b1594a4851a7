sudokucam_module(scan
    SOURCES
        answer_check.cpp corrections.cpp fusion.cpp glyph_distances.cpp history.cpp inspection.cpp
        likeness.cpp marks.cpp orientation.cpp picture_scan.cpp puzzle_memory.cpp ranking.cpp reading.cpp
        result.cpp rivals.cpp scanner.cpp searches.cpp sheet.cpp sorting.cpp symmetry.cpp track.cpp traits.cpp
        verdict.cpp visibility.cpp writing_watch.cpp
    PUBLIC sudokucam::puzzle sudokucam::grid sudokucam::digits
    PRIVATE opencv_imgproc)
