# build/fuzz/fuzzer: the readers under libFuzzer, for tools/fuzz. It links profile/ and every layer
# below that, and of app/ only two readers, since the rest would bring in the screens.

find_sources(sources tests/fuzz)
list(FILTER sources EXCLUDE REGEX "_test\\.c$")
add_executable(fuzzer ${sources} tests/support/scratch.c
    src/app/ui_script/lines.c src/app/ui_script/step_read.c src/app/hosting/private_file.c)
use_project_settings(fuzzer)
target_include_directories(fuzzer PRIVATE tests)
target_compile_definitions(fuzzer PRIVATE TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_compile_options(fuzzer PRIVATE -Wno-unused-parameter)
target_link_libraries(fuzzer PRIVATE boltyard_profile -fsanitize=fuzzer)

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
