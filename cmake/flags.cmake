# Compiler flags for our code and for the libraries compiled with it.

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The simulation gives the same bits everywhere only with these: no fused multiply-add, a sqrtf
# that is one instruction, and a char that is signed on arm64 too.
add_compile_options(-std=c17 -ffp-contract=off -fno-math-errno -fsigned-char ${BOLTYARD_OPTIMISE})

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -sSUPPORT_LONGJMP=wasm -Wno-version-check)
    add_link_options(${BOLTYARD_OPTIMISE} -msimd128 -sSUPPORT_LONGJMP=wasm -Wno-version-check
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
    set(NODE_LINK_OPTIONS -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
else()
    add_compile_options(-g1)
    link_libraries(m -pthread)
endif()

# ANSI's printf and strtod. And gcc cannot align Windows' stack for AVX2, so it must not rely on it.
if(WIN32)
    add_compile_options(-D__USE_MINGW_ANSI_STDIO=1 -Wa,-muse-unaligned-vector-move)
endif()

if(BOLTYARD_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers} -rdynamic)
    add_library(sanitizer_settings INTERFACE)
    add_library(sanitizer_object OBJECT tools/sanitizer_settings.c)
    target_link_libraries(sanitizer_settings INTERFACE $<TARGET_OBJECTS:sanitizer_object>)
    link_libraries(sanitizer_settings)
endif()

if(BOLTYARD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(BOLTYARD_WARNINGS -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
    -Wundef -Wwrite-strings -Wpointer-arith -Wformat=2 -Wno-format-nonliteral
    -Werror=implicit-function-declaration
    # Zero means the default in our description structs.
    -Wno-missing-field-initializers
    # Labels and messages are cut to fit on purpose; wide vectors never cross a library's boundary.
    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation> -Wno-psabi)
if(WIN32)
    list(APPEND BOLTYARD_WARNINGS -Wno-format) # it would check them against Microsoft's printf
endif()
if(BOLTYARD_WERROR)
    list(APPEND BOLTYARD_WARNINGS -Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let checkouts share their objects.
    set(CMAKE_C_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

# Gives a target of our own code its warnings and include folders.
function(use_project_settings target)
    target_compile_options(${target} PRIVATE ${BOLTYARD_WARNINGS})
    target_include_directories(${target} PRIVATE
        ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR})
endfunction()
