# The scanner on pictures that the project renders, which takes Qt.
sudokucam_test(rendered_test QT
    SOURCES
        app_screen_test.cpp digits_test.cpp finder_test.cpp full_grid_test.cpp handwriting_test.cpp mesh_test.cpp
        picture_test.cpp refusal_test.cpp sheet_test.cpp sweep_test.cpp track_test.cpp variants_test.cpp video_test.cpp
        writing_test.cpp
    LIBRARIES sudokucam::scan sudokucam::trials opencv_imgcodecs opencv_imgproc)
