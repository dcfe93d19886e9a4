# The physics library by itself: no content, no window and nobody else's code.

set(base_sources array bytes error hash maths scalar)
list(TRANSFORM base_sources REPLACE "(.+)" "src/base/\\1.c")
add_project_library(base ${base_sources})

find_sources(sources src/physics)
add_project_library(physics ${sources})
target_link_libraries(boltyard_physics PUBLIC boltyard_base)
add_bench()
