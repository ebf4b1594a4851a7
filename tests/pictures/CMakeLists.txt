pkg_check_modules(Animation REQUIRED IMPORTED_TARGET libwebp libwebpmux)
sudokucam_program(sudokucam-pictures GLUE
    SOURCES animation.cpp layer_pictures.cpp
    LIBRARIES sudokucam::overlay sudokucam::synth PkgConfig::Animation)
