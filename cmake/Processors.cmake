# sudokucam_for_each_processor(TARGET)
#
# Defines SUDOKUCAM_FOR_EACH_PROCESSOR. A function marked with it is also compiled for newer x86-64 processors,
# and the best variant is chosen when the program starts. None fuses a multiplication with an addition, so
# all give the same result. ThreadSanitizer would crash in the choosing, which comes before its own start.
function(sudokucam_for_each_processor target)
    set(mark "")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_LIBRARY_ARCHITECTURE STREQUAL "x86_64-linux-gnu"
            AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        set(mark [=[[[gnu::target_clones("avx2","sse4.1","default")]]]=])
        target_compile_definitions(${target} PRIVATE SUDOKUCAM_HAS_VARIANTS)
    endif()
    target_compile_definitions(${target} PRIVATE "SUDOKUCAM_FOR_EACH_PROCESSOR=${mark}")
endfunction()
