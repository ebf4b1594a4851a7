sudokucam_module(language GLUE SOURCES language.cpp PUBLIC Qt6::Core)

# A cross build uses the host's lrelease. Linguist's own CMake package would need far more of Qt installed.
get_target_property(moc Qt6::moc LOCATION)
cmake_path(GET moc PARENT_PATH qt_tools)
set(linguist_folders ${qt_tools}/../bin ${qt_tools}/../../../bin ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR HINTS ${linguist_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(LUPDATE NAMES lupdate-qt6 lupdate NAMES_PER_DIR HINTS ${linguist_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/sudokucam_*.ts)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled} VERBATIM)
    list(APPEND all_compiled ${compiled})
endforeach()
qt_add_resources(sudokucam_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${all_compiled})

# The command line stays in English, so app/ is left out.
set(SUDOKUCAM_EXTRACT_TEXTS ${LUPDATE} -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/ui ${PROJECT_SOURCE_DIR}/ui -ts
    CACHE INTERNAL "The command that updates the .ts files named after it")
add_custom_target(translations COMMAND ${SUDOKUCAM_EXTRACT_TEXTS} ${translations} VERBATIM)
