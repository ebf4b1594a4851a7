include(${PROJECT_SOURCE_DIR}/cmake/Moc.cmake)

sudokucam_module(model
    SOURCES
        disk_queue.cpp frame_rate.cpp locations.cpp mime_content.cpp mirroring.cpp puzzle_choice.cpp
        scan_wording.cpp session.cpp settings.cpp settings_store.cpp snapshot.cpp snapshot_writer.cpp
        source_wording.cpp steady_message.cpp
    PUBLIC sudokucam::overlay sudokucam::scan sudokucam::source Qt6::Gui)
sudokucam_use_moc(sudokucam_model)
