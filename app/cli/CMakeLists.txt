sudokucam_module(console GLUE SOURCES console.cpp PUBLIC sudokucam::os sudokucam::wording)

sudokucam_program(sudokucam-cli GLUE
    SOURCES arguments.cpp hint_command.cpp main.cpp puzzle_input.cpp scan_loader.cpp solve_command.cpp step_report.cpp
    LIBRARIES sudokucam::overlay sudokucam::console)
install(TARGETS sudokucam-cli)

set(scan_sources json_report.cpp overlay_output.cpp progress_line.cpp scan_command.cpp scan_module.cpp text_report.cpp)
if(NOT LINUX)
    target_sources(sudokucam-cli PRIVATE ${scan_sources})
    target_link_libraries(sudokucam-cli PRIVATE sudokucam::media)
    return()
endif()

# A distribution's picture and video libraries are slow to load, so all that needs them is a module that only `scan` loads.
add_library(sudokucam-scan MODULE ${scan_sources})
target_link_libraries(sudokucam-scan PRIVATE sudokucam::media sudokucam::overlay sudokucam::console)
set_target_properties(sudokucam-scan PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
sudokucam_warnings(sudokucam-scan)
sudokucam_use_header_set(sudokucam-scan glue_headers)

add_dependencies(sudokucam-cli sudokucam-scan)
target_compile_definitions(sudokucam-cli PRIVATE
    SUDOKUCAM_SCAN_MODULE="$<TARGET_FILE_NAME:sudokucam-scan>"
    SUDOKUCAM_OPENCV_LIBRARY="$<TARGET_SONAME_FILE_NAME:opencv_dnn>")
target_link_libraries(sudokucam-cli PRIVATE ${CMAKE_DL_LIBS})
target_link_options(sudokucam-cli PRIVATE LINKER:--as-needed)
# CPack would take one folder less for a place of public libraries, and run ldconfig.
set(module_folder sudokucam/modules)
file(RELATIVE_PATH to_module ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/${module_folder})
set_target_properties(sudokucam-cli PROPERTIES
    BUILD_RPATH "$ORIGIN/../lib;${PROJECT_BINARY_DIR}/lib"
    INSTALL_RPATH "$ORIGIN/${to_module}")
install(TARGETS sudokucam-scan LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${module_folder})
