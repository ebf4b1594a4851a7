sudokucam_module(digits
    SOURCES
        cell_features.cpp cell_ink.cpp context.cpp evidence.cpp fine_print.cpp glyph.cpp model_file.cpp network.cpp
        onnx_network.cpp page_network.cpp planes.cpp readers.cpp shapes.cpp templates.cpp zones.cpp
    PUBLIC sudokucam::mesh Eigen3::Eigen
    PRIVATE opencv_dnn opencv_imgproc)
sudokucam_for_each_processor(sudokucam_digits)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
set(models zones.bin network.bin shapes.bin page.onnx context.bin fine_print.onnx)
list(TRANSFORM models PREPEND ${PROJECT_SOURCE_DIR}/resources/models/)
sudokucam_embed(sudokucam_digits embedded_models ${models})
