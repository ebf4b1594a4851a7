sudokucam_module(overlay GLUE
    SOURCES
        answer_layers.cpp canvas.cpp digit_shapes.cpp finder_layers.cpp frame_painter.cpp annotations.cpp heat.cpp
        inset_layout.cpp insets.cpp layers.cpp layout_drawing.cpp legend.cpp overlay.cpp puzzle_layers.cpp reading_layers.cpp
        stretch.cpp step_drawing.cpp ink/colours.cpp ink/digit_printer.cpp ink/free_space.cpp ink/typography.cpp
    PUBLIC sudokucam::hints sudokucam::scan Qt6::Gui
    PRIVATE opencv_imgproc)
# The command line names the layers without loading what draws them.
set_source_files_properties(layers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sudokucam_for_each_processor(sudokucam_overlay)
# These touch every pixel that is shown.
set_source_files_properties(ink/digit_printer.cpp stretch.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>
    SKIP_PRECOMPILE_HEADERS ON)
