sudokucam_test(explain_test QT SOURCES explain_test.cpp LIBRARIES sudokucam::explain sudokucam::synth)
