sudokucam_module(page
    SOURCES
        cages.cpp cell_colours.cpp cell_model.cpp cell_odds.cpp front_view.cpp inspection.cpp light_digits.cpp
        mark_features.cpp marks.cpp orientation.cpp read_marks.cpp reading.cpp rule_marks.cpp sketch.cpp
        visibility.cpp walls.cpp wide_marks.cpp
    PUBLIC sudokucam::puzzle sudokucam::mesh sudokucam::digits
    PRIVATE Eigen3::Eigen opencv_imgproc)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
sudokucam_embed(sudokucam_page embedded_context ${PROJECT_SOURCE_DIR}/resources/models/context.bin)
