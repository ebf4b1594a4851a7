# Each helper is a folder of its own, so that a test links only what it uses.
foreach(folder qt reference variants fake_camera loopback trials)
    add_subdirectory(${folder})
endforeach()
