# build/web/: the site. build/boltyard.js: the windowless commands, for node, from the same objects.

set(site ${BOLTYARD_OUTPUT}/web)

# The download is held to 1 MB, so only the physics and the fluid are compiled for speed alone.
foreach(layer IN ITEMS base machine course challenge world script render audio ui scene)
    target_compile_options(boltyard_${layer} PRIVATE -Os)
endforeach()
foreach(library IN ITEMS stb zlib cgif cjson lua)
    target_compile_options(${library} PRIVATE -Os)
endforeach()
foreach(layer IN ITEMS edit replay platform store screens app)
    target_compile_options(boltyard_${layer} PRIVATE -Oz)
endforeach()
target_compile_definitions(zlib PRIVATE Z_TESTW=0) # one table for checksums, not nine
add_link_options(-Oz)

add_platform(headless)
add_platform(web)
set(page_options -sENVIRONMENT=web,worker -sEXPORT_ES6 -sINVOKE_RUN=0
    -sEXPORTED_RUNTIME_METHODS=FS,ccall,callMain)

function(add_wasm_program name main layer platform)
    add_executable(${name} ${main})
    use_project_settings(${name})
    target_link_libraries(${name} PRIVATE boltyard_${layer} boltyard_platform_${platform})
    target_link_options(${name} PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 ${ARGN})
endfunction()

add_wasm_program(boltyard src/app/main.c app headless ${NODE_LINK_OPTIONS})
set_target_properties(boltyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${BOLTYARD_OUTPUT})

add_wasm_program(game src/app/browser_main.c app web ${page_options})
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site})

# Stands in for the game in the browser tests of the platform.
add_wasm_program(probe tests/browser/probe_main.c platform web ${page_options})
set_target_properties(probe PROPERTIES
    EXCLUDE_FROM_ALL ON OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY probe)

file(GLOB page CONFIGURE_DEPENDS web/*.html web/*.css web/*.svg web/*.js)
set(copies "")
foreach(file IN LISTS page)
    get_filename_component(name ${file} NAME)
    add_custom_command(OUTPUT ${site}/${name} DEPENDS ${file}
        COMMAND ${CMAKE_COMMAND} -E copy ${file} ${site}/${name})
    list(APPEND copies ${site}/${name})
endforeach()
add_custom_target(site ALL DEPENDS ${copies})
