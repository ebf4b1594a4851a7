sudokucam_module(synth
    SOURCES
        backdrop.cpp demo_scene.cpp handwriting.cpp optics.cpp page.cpp pose.cpp scene.cpp stroke_digits.cpp
        typeface.cpp variant_puzzles.cpp variant_style.cpp
    PUBLIC sudokucam::solve sudokucam::mesh Qt6::Gui
    PRIVATE opencv_imgproc)
