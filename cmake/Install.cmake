# What a desktop expects beside the two programs, and the Debian package of it all.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/app.sudokucam.SudokuCam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
# Only under /usr: the entries of any other prefix come before all the system's viewers, whatever their names.
install(CODE "
    if(CMAKE_INSTALL_PREFIX MATCHES \"/usr/?$\")
        file(INSTALL \"${desktop}/zzz.sudokucam.OpenWith.desktop\"
            DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/applications\")
    endif()")
install(FILES ${desktop}/app.sudokucam.SudokuCam.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/sudokucam.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)

set(icon_theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES resources/icons/sudokucam.svg DESTINATION ${icon_theme}/scalable/apps)
foreach(side 32 64 256)
    install(FILES resources/icons/sudokucam-${side}.png
        DESTINATION ${icon_theme}/${side}x${side}/apps RENAME sudokucam.png)
endforeach()

set(manual ${CMAKE_INSTALL_DATADIR}/doc/sudokucam)
install(FILES README.md CHANGELOG.md ${desktop}/credits DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)

# Compressed as Debian's policy asks: at the highest level and without a time stamp.
find_program(GZIP gzip)
function(sudokucam_install_compressed source destination)
    if(NOT GZIP)
        install(FILES ${source} DESTINATION ${destination})
        return()
    endif()
    get_filename_component(name ${source} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${source} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

foreach(program sudokucam sudokucam-cli)
    sudokucam_install_compressed(${PROJECT_SOURCE_DIR}/resources/man/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
sudokucam_install_compressed(${desktop}/changelog ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sudokucam)
set(CPACK_PACKAGE_CONTACT "SudokuCam maintainers <maintainers@sudokucam.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sudoku solver for the webcam")
set(CPACK_PACKAGE_DESCRIPTION "Hold a sudoku up to the webcam or a phone, and the missing digits appear on
the page. It reads sizes from 4x4 to 16x16, jigsaw, windoku, killer and
samurai, finds the mistakes in handwritten entries, and teaches the next
step. A command-line program scans photos, PDFs and videos.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while running, so no scan of the programs finds them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins qt6-image-formats-plugin-pdf
    qt6-translations-l10n fonts-dejavu-core fonts-liberation2 fonts-open-sans)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
    xdg-desktop-portal "libheif-plugin-libde265 | libheif1 (<< 1.16)" "fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
