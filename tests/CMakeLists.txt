find_package(GTest REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS imgcodecs)
include(GoogleTest)

add_custom_target(all_tests)

# The work is done in the libraries, and optimising a test takes longer than running it.
sudokucam_header_set(test_headers
    HEADERS ${sudokucam_common_headers} <gmock/gmock.h>
    OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>
    LIBRARIES GTest::gmock)

# sudokucam_test(NAME [QT] SOURCES file... LIBRARIES library...)
#
# One test program for a folder. With QT it runs inside an off-screen QApplication.
function(sudokucam_test name)
    cmake_parse_arguments(ARG "QT" "" "SOURCES;LIBRARIES" ${ARGN})
    if(ARG_QT)
        set(main sudokucam::qt)
    else()
        set(main GTest::gtest_main)
    endif()
    sudokucam_program(${name} SOURCES ${ARG_SOURCES} LIBRARIES ${ARG_LIBRARIES} GTest::gmock ${main})
    sudokucam_use_header_set(${name} test_headers)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_dependencies(all_tests ${name})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

# Measuring data, which need not be there.
set(puzzle_lists ${PROJECT_SOURCE_DIR}/../shared/data/puzzles)

foreach(folder support/reference support/variants core/puzzle core/solve core/hints core/notation core/mesh core/verdict core/scan)
    add_subdirectory(${folder})
endforeach()
if(SUDOKUCAM_CORE_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
foreach(folder
        support/qt support/fake_camera support/loopback support/trials rendered
        ui/language ui/store ui/formats ui/synth ui/capture ui/pipeline ui/game ui/wording ui/overlay ui/explain
        ui/session ui/window app/cli app/train)
    add_subdirectory(${folder})
endforeach()

# These call on Linux itself, or on programs and libraries from Debian.
if(LINUX)
    foreach(folder ui/media ui/window/bench bench fuzz pictures)
        add_subdirectory(${folder})
    endforeach()
endif()
