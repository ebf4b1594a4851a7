# With another compiler than Clang it is only compiled, so that it keeps up with the reader.
if(SUDOKUCAM_FUZZ)
    sudokucam_program(sudokucam-fuzz SOURCES text_fuzz.cpp LIBRARIES sudokucam::notation -fsanitize=fuzzer)
else()
    add_library(sudokucam-fuzz OBJECT text_fuzz.cpp)
    target_link_libraries(sudokucam-fuzz PRIVATE sudokucam::notation)
    sudokucam_warnings(sudokucam-fuzz)
endif()
