set(file_sources media_file.cpp media_file_format.cpp picture_file.cpp video_file.cpp video_recorder.cpp)
