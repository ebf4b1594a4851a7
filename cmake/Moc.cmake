include_guard()

# For a target whose classes have Q_OBJECT.
function(sudokucam_use_moc target)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        # Qt 6.4's moc fails on <chrono> or <concepts> unless it has met the standard library's macros first.
        AUTOMOC_MOC_OPTIONS "--include;cstddef"
        # Or nothing here would compile until every library below it is built.
        AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()
