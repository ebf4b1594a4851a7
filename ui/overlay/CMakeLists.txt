sudokucam_module(overlay GLUE
    SOURCES
        answer_layers.cpp canvas.cpp digit_shapes.cpp finder_layers.cpp heat.cpp ink.cpp inset_layout.cpp
        insets.cpp layers.cpp layout_drawing.cpp overlay.cpp puzzle_layers.cpp reading_layers.cpp
        step_drawing.cpp
    PUBLIC sudokucam::hints sudokucam::scan Qt6::Gui
    PRIVATE opencv_imgproc)
