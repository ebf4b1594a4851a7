sudokucam_module(mesh
    SOURCES
        filters.cpp homography.cpp mesh.cpp mesh_fit.cpp pyramid.cpp rectify.cpp ridges.cpp ruling.cpp ruling_check.cpp
        snap.cpp tracker.cpp
    PUBLIC sudokucam::simd opencv_core $<TARGET_NAME_IF_EXISTS:opencv_geometry>
    PRIVATE opencv_imgproc)
sudokucam_for_each_processor(sudokucam_mesh)
