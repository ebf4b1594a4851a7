sudokucam_module(console GLUE SOURCES console.cpp PUBLIC sudokucam::wording)

# Picture and video libraries are slow to load, so all that needs them is a module that only `scan` loads.
# CPack would take one folder less for a place of public libraries, and run ldconfig.
set(module_folder sudokucam/modules)
add_library(sudokucam-scan MODULE
    json_report.cpp overlay_output.cpp progress.cpp scan_command.cpp scan_module.cpp text_report.cpp)
target_link_libraries(sudokucam-scan PRIVATE sudokucam::media sudokucam::overlay sudokucam::console)
set_target_properties(sudokucam-scan PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
sudokucam_warnings(sudokucam-scan)
sudokucam_use_header_set(sudokucam-scan glue_headers)

sudokucam_program(sudokucam-cli GLUE
    SOURCES arguments.cpp hint_command.cpp main.cpp puzzle_input.cpp solve_command.cpp step_report.cpp
    LIBRARIES sudokucam::overlay sudokucam::console ${CMAKE_DL_LIBS})
add_dependencies(sudokucam-cli sudokucam-scan)
target_compile_definitions(sudokucam-cli PRIVATE
    SUDOKUCAM_SCAN_MODULE="$<TARGET_FILE_NAME:sudokucam-scan>"
    SUDOKUCAM_OPENCV_LIBRARY="$<TARGET_SONAME_FILE_NAME:opencv_dnn>")
target_link_options(sudokucam-cli PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
file(RELATIVE_PATH to_module ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/${module_folder})
set_target_properties(sudokucam-cli PROPERTIES
    BUILD_RPATH "$ORIGIN/../lib;${PROJECT_BINARY_DIR}/lib"
    INSTALL_RPATH "$ORIGIN/${to_module}")

install(TARGETS sudokucam-cli)
install(TARGETS sudokucam-scan LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${module_folder})
