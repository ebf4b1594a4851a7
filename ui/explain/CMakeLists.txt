sudokucam_module(explain GLUE
    SOURCES captions.cpp cell_report.cpp layer_sheet.cpp straightened.cpp tour.cpp
    PUBLIC sudokucam::overlay
    PRIVATE sudokucam::wording opencv_imgproc)
