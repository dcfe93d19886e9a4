# build/web/: the site. build/boltyard.js: the windowless commands, for node, from the same objects.

set(site ${BOLTYARD_OUTPUT}/web)

# The download is held to 1 MB, so only the physics and the fluid are compiled for speed alone.
foreach(layer IN ITEMS base machine course challenge world maze net script render audio ui scene)
    target_compile_options(boltyard_${layer} PRIVATE -Os)
endforeach()
foreach(library IN ITEMS stb zlib cgif cjson lua)
    target_compile_options(${library} PRIVATE -Os)
endforeach()
foreach(layer IN ITEMS edit replay platform store profile party screens app)
    target_compile_options(boltyard_${layer} PRIVATE -Oz)
endforeach()
# But for what runs for every machine in every tick, which a shared world pays for twice a frame.
set(hot base/maths.c base/scalar.c machine/graph/flow.c machine/running/computer.c
    machine/running/machine.c machine/running/motors.c machine/running/senses.c
    machine/running/signals.c machine/running/wheels.c net/client/easing.c world/running/actors.c
    world/running/fleet.c)
list(TRANSFORM hot PREPEND src/)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2)
target_compile_definitions(zlib PRIVATE Z_TESTW=0) # one table for checksums, not nine
if(BOLTYARD_QUICK)
    add_link_options(-O1)
    set(packing 0)
else()
    add_link_options(-Oz)
    set(packing 9e)
endif()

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

# Links a program for the page, and puts its game.js and its packed module, game.bin, in `folder`.
function(add_page_program name main layer folder)
    add_wasm_program(${name}_module ${main} ${layer} web ${page_options})
    set_target_properties(${name}_module PROPERTIES
        EXCLUDE_FROM_ALL ON OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY linked/${name})
    add_custom_command(OUTPUT ${folder}/game.js ${folder}/game.bin DEPENDS ${name}_module
        COMMAND ${CMAKE_COMMAND} -E copy linked/${name}/game.js ${folder}/game.js
        COMMAND ${CMAKE_COMMAND} -E rm -f ${folder}/game.wasm
        COMMAND xz --format=lzma --lzma1=preset=${packing},dict=8MiB,lc=4,lp=0,pb=0
            <linked/${name}/game.wasm >${folder}/game.bin
        COMMENT "Packing the ${name}")
    add_custom_target(${name} ${ARGN} DEPENDS ${folder}/game.bin)
endfunction()

add_page_program(game src/app/browser_main.c app ${site} ALL)
# Stands in for the game in the browser tests of the platform.
add_page_program(probe tests/browser/probe_main.c platform ${PROJECT_BINARY_DIR}/probe)

set(lzma ${BOLTYARD_CACHE}/sources/lzma-25.01)
add_executable(unpacker src/platform/web/unpacker_main.c ${lzma}/LzmaDec.c)
target_include_directories(unpacker SYSTEM PRIVATE ${lzma})
set_source_files_properties(src/platform/web/unpacker_main.c PROPERTIES
    COMPILE_OPTIONS "${BOLTYARD_WARNINGS}")
target_link_options(unpacker PRIVATE
    --no-entry -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH=0 -sINITIAL_MEMORY=16MB)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${site})

file(GLOB page CONFIGURE_DEPENDS web/*.html web/*.css web/*.svg web/*.js)
set(copies "")
foreach(file IN LISTS page)
    get_filename_component(name ${file} NAME)
    add_custom_command(OUTPUT ${site}/${name} DEPENDS ${file}
        COMMAND ${CMAKE_COMMAND} -E copy ${file} ${site}/${name})
    list(APPEND copies ${site}/${name})
endforeach()
add_custom_target(site ALL DEPENDS ${copies})
