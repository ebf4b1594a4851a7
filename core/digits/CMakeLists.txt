sudokucam_module(digits
    SOURCES
        cage_marks.cpp cell_ink.cpp evidence.cpp glyph.cpp look.cpp model_file.cpp network.cpp notes.cpp
        onnx_network.cpp readers.cpp shapes.cpp symbols.cpp templates.cpp zones.cpp
    PUBLIC sudokucam::mesh
    PRIVATE opencv_dnn opencv_imgproc Eigen3::Eigen)
sudokucam_for_each_processor(sudokucam_digits)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
set(models zones.bin network.bin shapes.bin looks.onnx print.onnx notes.onnx symbols.onnx sums.onnx borders.onnx)
list(TRANSFORM models PREPEND ${PROJECT_SOURCE_DIR}/resources/models/)
sudokucam_embed(sudokucam_digits embedded_models ${models})
