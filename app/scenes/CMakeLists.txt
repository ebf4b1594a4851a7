sudokucam_module(scenes GLUE
    SOURCES app_screen.cpp app_theme.cpp damage.cpp random_scene.cpp rule_signs.cpp wear.cpp
    PUBLIC sudokucam::synth)
