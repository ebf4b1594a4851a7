sudokucam_module(store MOC GLUE
    SOURCES job_queue.cpp file_access.cpp stored_file.cpp workers.cpp
    PUBLIC Qt6::Core Threads::Threads)
