pkg_check_modules(VideoFormats REQUIRED IMPORTED_TARGET GLOBAL libavcodec libavformat libavutil libswscale)

sudokucam_module(media GLUE
    SOURCES
        comment.cpp failure.cpp heif_file.cpp image_frame.cpp input_file.cpp media_file.cpp pdf_file.cpp
        picture_file.cpp picture_writer.cpp video_container.cpp video_decoder.cpp video_file.cpp video_recorder.cpp
    PUBLIC sudokucam::store Qt6::Gui opencv_core
    PRIVATE PkgConfig::VideoFormats)

if(SUDOKUCAM_HEIC)
    pkg_check_modules(Heif IMPORTED_TARGET libheif)
endif()
if(TARGET PkgConfig::Heif)
    target_link_libraries(sudokucam_media PRIVATE PkgConfig::Heif)
    target_compile_definitions(sudokucam_media PRIVATE SUDOKUCAM_HAS_HEIF)
endif()
