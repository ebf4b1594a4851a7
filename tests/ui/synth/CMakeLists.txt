sudokucam_test(synth_test QT SOURCES synth_test.cpp LIBRARIES sudokucam::scenes)
