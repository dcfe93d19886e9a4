# The physics and fluid libraries by themselves: no content, no window and nobody else's code.

set(base_sources array bytes error hash maths scalar)
list(TRANSFORM base_sources REPLACE "(.+)" "src/base/\\1.c")
add_project_library(base ${base_sources})

foreach(library physics fluid)
    find_sources(sources src/${library})
    add_project_library(${library} ${sources})
    target_link_libraries(boltyard_${library} PUBLIC boltyard_base)
endforeach()
add_bench()
