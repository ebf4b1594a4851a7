# What keeps the build short. The default is full optimisation; a target says when it needs less.

# sudokucam_header_set(NAME HEADERS header... OPTIONS option... [LIBRARIES library...])
#
# Headers that are parsed once for all targets that are compiled with the same options.
function(sudokucam_header_set name)
    cmake_parse_arguments(ARG "" "" "HEADERS;OPTIONS;LIBRARIES" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
    sudokucam_warnings(${name})
    target_compile_options(${name} PRIVATE ${ARG_OPTIONS})
    target_link_libraries(${name} PRIVATE opencv_core ${ARG_LIBRARIES})
    if(TARGET Qt6::Core)
        # Linking more of Qt would define macros that not every user of the set has.
        target_link_libraries(${name} PRIVATE Qt6::Core)
        target_include_directories(${name} SYSTEM PRIVATE $<TARGET_PROPERTY:Qt6::Widgets,INTERFACE_INCLUDE_DIRECTORIES>)
    endif()
endfunction()

function(sudokucam_use_header_set target name)
    get_target_property(options ${name} COMPILE_OPTIONS)
    target_compile_options(${target} PRIVATE ${options})
    target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Core>)
    target_precompile_headers(${target} REUSE_FROM ${name})
endfunction()

set(sudokucam_common_headers
    <algorithm> <bitset> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <random> <set>
    <span> <sstream> <thread> <variant> <opencv2/core.hpp> <opencv2/imgproc.hpp>)
if(TARGET Qt6::Core)
    list(APPEND sudokucam_common_headers
        <QApplication> <QDir> <QImage> <QJsonArray> <QJsonObject> <QPainter> <QTimer> <QUrl> <QWidget>)
endif()

# Glue spends its time in the libraries that it calls.
set(SUDOKUCAM_GLUE_OPTIMISATION -O1 CACHE STRING "How far a release build optimises glue")
sudokucam_header_set(glue_headers
    HEADERS ${sudokucam_common_headers}
    OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:${SUDOKUCAM_GLUE_OPTIMISATION}>)
