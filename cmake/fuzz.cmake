# build/fuzz/fuzzer: the readers under libFuzzer, for tools/fuzz. It has the windowless layers, and
# of those above only the files that read what players bring.

find_sources(sources tests/fuzz)
list(FILTER sources EXCLUDE REGEX "_test\\.c$")
set(upper_readers
    app/ui_script/lines app/ui_script/step_read
    platform/clock platform/files platform/system
    screens/shell/archive_merge screens/shell/collection screens/shell/hotkeys
    screens/shell/preferences screens/shell/profile screens/shell/replay_shelf
    screens/maze/bests_archive screens/world/shelf screens/world/shelf_archive
    store/records store/store)
list(TRANSFORM upper_readers REPLACE "(.+)" "src/\\1.c")

add_executable(fuzzer ${sources} ${upper_readers} tests/support/scratch.c)
use_project_settings(fuzzer)
target_include_directories(fuzzer PRIVATE tests)
target_compile_definitions(fuzzer PRIVATE TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_compile_options(fuzzer PRIVATE -Wno-unused-parameter)
list(TRANSFORM WINDOWLESS_LAYERS PREPEND boltyard_ OUTPUT_VARIABLE layers)
target_link_libraries(fuzzer PRIVATE ${layers} -fsanitize=fuzzer)

# With every check in line, the unrolled solver alone takes two minutes to compile. What reads a
# snapshot keeps them all, as do the tests of the sanitized build.
foreach(library IN ITEMS boltyard_physics boltyard_fluid lua zlib)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp
        -fsanitize-address-outline-instrumentation
        -fno-sanitize=null,alignment,pointer-overflow,object-size)
endforeach()
file(GLOB state src/physics/state/*.c)
set_source_files_properties(${state} src/physics/portable.c src/fluid/snapshot.c
    PROPERTIES COMPILE_OPTIONS "-fsanitize=undefined;-fno-sanitize-recover=all")
