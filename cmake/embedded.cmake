# Compiles content/, the shaders and the fonts into the program, behind src/base/embedded.h.

set(list "")
set(inputs "")

# Embeds the files under `root` that match, each named by `prefix` and its path from `root`.
macro(embed prefix root pattern)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${pattern})
    foreach(path IN LISTS found)
        string(APPEND list "${prefix}${path}|${root}/${path}\n")
        list(APPEND inputs ${root}/${path})
    endforeach()
endmacro()

embed(content/ ${PROJECT_SOURCE_DIR}/content *)
embed(fonts/ ${BOLTYARD_CACHE}/fonts-2 *.otf)
embed(src/ ${PROJECT_SOURCE_DIR}/src *.glsl)
embed(src/ ${PROJECT_SOURCE_DIR}/src *.lua)

file(CONFIGURE OUTPUT embedded.txt CONTENT "${list}")
add_custom_command(OUTPUT embedded_files.c
    COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake
    DEPENDS ${inputs} ${PROJECT_BINARY_DIR}/embedded.txt cmake/write_embedded.cmake
    COMMENT "Embedding content, shaders and fonts")
add_project_library(embedded ${PROJECT_BINARY_DIR}/embedded_files.c)
