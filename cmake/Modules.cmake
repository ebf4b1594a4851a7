# How a folder becomes a target.

function(sudokucam_warnings target)
    if(MSVC)
        # It does not know the pragmas and attributes with which GCC is given hints.
        target_compile_options(${target} PRIVATE /W3 /wd4068 /wd5030 $<$<BOOL:${SUDOKUCAM_WERROR}>:/WX>)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${SUDOKUCAM_WERROR}>:-Werror>)
    # GCC takes the unused value of an empty std::optional for an uninitialised one (its bug 80635).
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # GCC 12 sees overlapping copies inside std::string where there are none (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# sudokucam_module(NAME [MOC] [GLUE] SOURCES file... [PUBLIC library...] [PRIVATE library...])
#
# Makes the current folder the library sudokucam::NAME, whose headers are included as "NAME/file.h".
# Its include path leads to this folder's headers alone, so including from a module that is not linked fails.
# MOC is for a folder whose classes have Q_OBJECT. GLUE is for one with no hot loop, which then builds faster.
function(sudokucam_module name)
    cmake_parse_arguments(ARG "MOC;GLUE" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    set(include_root ${PROJECT_BINARY_DIR}/headers/${name})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${include_root}/${name}/${header} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
    endforeach()
    if(NOT ARG_SOURCES)
        add_library(sudokucam_${name} INTERFACE)
        add_library(sudokucam::${name} ALIAS sudokucam_${name})
        target_include_directories(sudokucam_${name} INTERFACE ${include_root})
        return()
    endif()

    add_library(sudokucam_${name} STATIC ${ARG_SOURCES})
    add_library(sudokucam::${name} ALIAS sudokucam_${name})
    target_include_directories(sudokucam_${name} PUBLIC ${include_root})
    target_link_libraries(sudokucam_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    sudokucam_warnings(sudokucam_${name})
    if(ARG_GLUE)
        sudokucam_use_header_set(sudokucam_${name} glue_headers)
    endif()
    if(ARG_MOC)
        set_target_properties(sudokucam_${name} PROPERTIES
            AUTOMOC ON
            # Qt 6.4's moc fails on <chrono> or <concepts> unless it has met the standard library's macros first.
            AUTOMOC_MOC_OPTIONS "--include;cstddef"
            # Or nothing here would compile until every library below it is built.
            AUTOGEN_ORIGIN_DEPENDS OFF)
    endif()
endfunction()

# sudokucam_program(NAME [GLUE] SOURCES file... LIBRARIES library...)
function(sudokucam_program name)
    cmake_parse_arguments(ARG "GLUE" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    if(WIN32)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.rc)
        set_source_files_properties(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc PROPERTIES
            INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/packaging/windows;${PROJECT_SOURCE_DIR}/resources/icons"
            COMPILE_DEFINITIONS "MAJOR=${PROJECT_VERSION_MAJOR};MINOR=${PROJECT_VERSION_MINOR};PATCH=${PROJECT_VERSION_PATCH}")
        target_link_options(${name} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
    target_compile_definitions(${name} PRIVATE SUDOKUCAM_VERSION="${PROJECT_VERSION}")
    sudokucam_warnings(${name})
    if(ARG_GLUE)
        sudokucam_use_header_set(${name} glue_headers)
    endif()
endfunction()
