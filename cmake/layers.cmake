# One static library, boltyard_NAME, for each folder in tools/layers.txt.

# The C files under a folder. On x86-64, one named *_avx2.c is built with AVX2.
function(find_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    set(wide ${sources})
    list(FILTER wide INCLUDE REGEX "_avx2\\.c$")
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
        set_source_files_properties(${wide} PROPERTIES COMPILE_OPTIONS -mavx2)
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A library of the given sources, which may be none.
function(add_project_library name)
    file(CONFIGURE OUTPUT empty.c CONTENT "typedef int Empty;\n")
    set(sources ${ARGN})
    if(NOT sources)
        set(sources ${PROJECT_BINARY_DIR}/empty.c)
    endif()
    add_library(boltyard_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    use_project_settings(boltyard_${name})
endfunction()

# Also sets WINDOWLESS_LAYERS: those below the platform, which need no window, GL or sound.
function(add_layers)
    set(table ${PROJECT_SOURCE_DIR}/tools/layers.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
    file(STRINGS ${table} rows REGEX "^[a-z]")
    foreach(row IN LISTS rows)
        if(row STREQUAL platform)
            set(WINDOWLESS_LAYERS ${lower_layers} PARENT_SCOPE)
        endif()
        separate_arguments(row)
        foreach(layer IN LISTS row)
            find_sources(sources src/${layer})
            list(FILTER sources EXCLUDE REGEX
                "/src/(app/(browser_)?main\\.c|platform/(sdl|web|headless)/)")
            add_project_library(${layer} ${sources})
            target_link_libraries(boltyard_${layer} PUBLIC ${row_below})
        endforeach()
        list(APPEND lower_layers ${row})
        list(TRANSFORM row PREPEND boltyard_ OUTPUT_VARIABLE row_below)
    endforeach()
endfunction()

# The benchmark scenes, which the `bench` command and the physics tests share.
function(add_bench)
    find_sources(sources bench)
    add_project_library(bench ${sources})
    target_link_libraries(boltyard_bench PUBLIC boltyard_physics boltyard_fluid)
endfunction()

# Objects of one version of the platform layer (sdl, web or headless), for a program to link.
function(add_platform version)
    find_sources(sources src/platform/${version})
    list(FILTER sources EXCLUDE REGEX "_main\\.c$")
    add_project_library(platform_${version} ${sources})
    target_link_libraries(boltyard_platform_${version} PUBLIC boltyard_platform)
endfunction()
