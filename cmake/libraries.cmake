# Other people's libraries, compiled from the pinned sources that tools/set-up fetches.

set(sources ${BOLTYARD_CACHE}/sources)
if(NOT EXISTS ${sources})
    message(FATAL_ERROR "The pinned sources are missing: build with `make`, which fetches them.")
endif()

add_library(cjson STATIC EXCLUDE_FROM_ALL ${sources}/cjson-1.7.18/cJSON.c)
target_include_directories(cjson SYSTEM PUBLIC ${sources}/cjson-1.7.18)
target_compile_definitions(cjson PUBLIC CJSON_NESTING_LIMIT=64)

file(GLOB zlib_sources ${sources}/zlib-1.3.1/*.c)
add_library(zlib STATIC EXCLUDE_FROM_ALL ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${sources}/zlib-1.3.1)
# The prefix keeps ours apart from the system's copy, which SDL and the GL driver load.
target_compile_definitions(zlib PUBLIC Z_PREFIX ZLIB_CONST)

add_library(cgif STATIC EXCLUDE_FROM_ALL
    ${sources}/cgif-0.5.0/cgif.c ${sources}/cgif-0.5.0/cgif_raw.c)
target_include_directories(cgif SYSTEM PUBLIC ${sources}/cgif-0.5.0)

add_library(stb STATIC EXCLUDE_FROM_ALL)
target_include_directories(stb SYSTEM PUBLIC ${sources}/stb-5c20573)
foreach(header IN ITEMS stb_truetype stb_rect_pack stb_image stb_image_write)
    string(TOUPPER ${header} macro)
    file(CONFIGURE OUTPUT stb/${header}.c
        CONTENT "#define ${macro}_IMPLEMENTATION\n#include <${header}.h>\n")
    target_sources(stb PRIVATE ${PROJECT_BINARY_DIR}/stb/${header}.c)
endforeach()
target_compile_definitions(stb PUBLIC STBI_ONLY_PNG)
target_compile_options(stb PRIVATE -fno-sanitize=undefined)
