sudokucam_module(synth
    SOURCES
        app_screen.cpp backdrop.cpp damage.cpp demo_scene.cpp handwriting.cpp optics.cpp page.cpp pose.cpp
        random_scene.cpp scene.cpp stroke_digits.cpp typeface.cpp variant_puzzles.cpp variant_style.cpp wear.cpp
    PUBLIC sudokucam::solve sudokucam::mesh Qt6::Gui
    PRIVATE opencv_imgproc)
