sudokucam_module(media
    SOURCES
        deep_tiff.cpp exif.cpp file_ending.cpp file_format.cpp heif_file.cpp image_frame.cpp media_file.cpp
        pdf_bytes.cpp pdf_file.cpp picture_file.cpp picture_writer.cpp video_file.cpp video_header.cpp
        video_recorder.cpp
    PUBLIC sudokucam::store Qt6::Gui opencv_core
    PRIVATE opencv_imgproc opencv_videoio PkgConfig::Formats)
