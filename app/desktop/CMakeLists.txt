sudokucam_module(desktop GLUE SOURCES arguments.cpp PUBLIC sudokucam::capture)

sudokucam_program(sudokucam GLUE SOURCES main.cpp LIBRARIES sudokucam::desktop sudokucam::os sudokucam::window)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/sudokucam.icns)
target_sources(sudokucam PRIVATE ${icon})
set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(sudokucam PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
if(WIN32)
    # Qt's entry point defines a macro that the precompiled headers lack.
    set_target_properties(sudokucam PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
# Qt links the plugin that asks for the camera only if it is named, or the target is finalised by Qt.
if(TARGET Qt6::QDarwinCameraPermissionPlugin)
    qt_import_plugins(sudokucam INCLUDE Qt6::QDarwinCameraPermissionPlugin)
    target_link_options(sudokucam PRIVATE LINKER:-u,_QDarwinCameraPermissionRequest)
endif()
install(TARGETS sudokucam BUNDLE DESTINATION .)
