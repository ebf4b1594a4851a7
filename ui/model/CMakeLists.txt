include(${PROJECT_SOURCE_DIR}/cmake/Moc.cmake)

sudokucam_module(model
    SOURCES
        board_face.cpp board_tool.cpp board_wording.cpp disk_queue.cpp feed.cpp frame_rate.cpp last_solved.cpp
        locations.cpp mime_content.cpp mirroring.cpp paper_link.cpp puzzle_choice.cpp puzzle_list.cpp
        puzzle_opener.cpp scan_wording.cpp session.cpp settings.cpp settings_store.cpp shelf.cpp
        shelf_json.cpp snapshot.cpp snapshot_writer.cpp source_wording.cpp status_wording.cpp
        steady_message.cpp step_wording.cpp stored_file.cpp text_fault_wording.cpp workbench.cpp worksheet.cpp
    PUBLIC sudokucam::overlay sudokucam::scan sudokucam::source Qt6::Gui)
sudokucam_use_moc(sudokucam_model)
