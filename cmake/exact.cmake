# The target `exact`, which tools/check-exactness runs everywhere.

add_executable(exact EXCLUDE_FROM_ALL tests/physics/exact_main.c)
use_project_settings(exact)
target_link_libraries(exact PRIVATE boltyard_bench)
target_link_options(exact PRIVATE ${NODE_LINK_OPTIONS})
