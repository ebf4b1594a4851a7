sudokucam_test(mesh_test QT
    SOURCES mesh_test.cpp pixels_test.cpp
    LIBRARIES sudokucam::find sudokucam::synth opencv_imgproc)
