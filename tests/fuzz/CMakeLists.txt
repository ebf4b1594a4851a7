set(fuzzed sudokucam::formats sudokucam::reference sudokucam::solve)

# With another compiler than Clang it is only compiled, so that it keeps up with the reader.
if(SUDOKUCAM_FUZZ)
    sudokucam_program(sudokucam-fuzz SOURCES text_fuzz.cpp LIBRARIES ${fuzzed} -fsanitize=fuzzer)
else()
    add_library(sudokucam-fuzz OBJECT text_fuzz.cpp)
    target_link_libraries(sudokucam-fuzz PRIVATE ${fuzzed})
    sudokucam_warnings(sudokucam-fuzz)
endif()
