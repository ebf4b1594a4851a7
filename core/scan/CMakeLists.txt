sudokucam_module(scan
    SOURCES
        answer_check.cpp cell_colours.cpp cell_reading.cpp corrections.cpp fullness.cpp fusion.cpp
        glyph_distances.cpp history.cpp inspection.cpp light_digits.cpp likeness.cpp marks.cpp orientation.cpp
        picture_scan.cpp plausibility.cpp print_style.cpp puzzle_memory.cpp ranking.cpp reading.cpp report.cpp
        result.cpp rivals.cpp scanner.cpp searches.cpp sheet.cpp sorting.cpp symmetry.cpp track.cpp traits.cpp
        verdict.cpp visibility.cpp weighing.cpp writing_watch.cpp
    PUBLIC sudokucam::puzzle sudokucam::grid sudokucam::digits
    PRIVATE opencv_imgproc)
