# The target `exact`: tests/physics/exact_main.c, which tools/check-exactness runs everywhere.

find_sources(sources tests/physics)
list(FILTER sources INCLUDE REGEX "/exact_main\\.c$")
if(sources)
    add_executable(exact EXCLUDE_FROM_ALL ${sources})
    use_project_settings(exact)
    target_link_libraries(exact PRIVATE boltyard_bench)
    target_link_options(exact PRIVATE ${NODE_LINK_OPTIONS})
endif()
