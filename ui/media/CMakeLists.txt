find_package(GIF 5.2 REQUIRED)
pkg_check_modules(VideoFormats REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale ogg)
pkg_check_modules(PictureFormats REQUIRED IMPORTED_TARGET
    libexif libheif libjpeg libpng libqpdf libtiff-4 libwebpdemux)

sudokucam_module(media GLUE
    SOURCES
        comment.cpp failure.cpp heif_file.cpp image_frame.cpp input_file.cpp media_file.cpp pdf_file.cpp pdf_survey.cpp
        picture_file.cpp picture_survey.cpp picture_writer.cpp silent_cut.cpp tiff_samples.cpp video_container.cpp
        video_decoder.cpp video_file.cpp video_recorder.cpp
    PUBLIC sudokucam::store Qt6::Gui opencv_core
    PRIVATE GIF::GIF PkgConfig::PictureFormats PkgConfig::VideoFormats)
set_source_files_properties(pdf_survey.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -std=c++17)
# Or qpdf 11 warns about a class of its own that nothing here uses.
target_compile_definitions(sudokucam_media PRIVATE POINTERHOLDER_TRANSITION=4)
