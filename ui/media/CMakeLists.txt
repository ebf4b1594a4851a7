pkg_check_modules(VideoFormats REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale)
pkg_check_modules(PictureFormats REQUIRED IMPORTED_TARGET libheif)

sudokucam_module(media GLUE
    SOURCES
        comment.cpp failure.cpp heif_file.cpp image_frame.cpp input_file.cpp media_file.cpp pdf_file.cpp
        picture_file.cpp picture_writer.cpp video_container.cpp video_decoder.cpp video_file.cpp video_recorder.cpp
    PUBLIC sudokucam::store Qt6::Gui opencv_core
    PRIVATE opencv_imgproc PkgConfig::PictureFormats PkgConfig::VideoFormats)
