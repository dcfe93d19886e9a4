# Each tests/FOLDER/NAME_test.c is a cmocka program, which ctest knows as FOLDER/NAME. The targets
# `tests`, `tests_FOLDER` and `tests_FOLDER_NAME` build them.

enable_testing()
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_custom_target(tests)

function(use_test_settings target)
    target_include_directories(${target} PRIVATE tests)
    target_compile_definitions(${target} PRIVATE TESTS_DIR="${PROJECT_SOURCE_DIR}/tests"
        BOLTYARD_PROGRAM="${BOLTYARD_OUTPUT}/boltyard")
    # Every cmocka test takes a `state`, and few use it.
    target_compile_options(${target} PRIVATE -Wno-unused-parameter)
    target_link_libraries(${target} PRIVATE PkgConfig::CMOCKA)
endfunction()

# A library of the helpers in a folder of tests: its C files that are not programs.
function(add_test_helpers folder)
    find_sources(sources tests/${folder})
    list(FILTER sources EXCLUDE REGEX "_(test|main)\\.c$")
    add_project_library(${folder}_helpers ${sources})
    use_test_settings(boltyard_${folder}_helpers)
    target_link_libraries(boltyard_${folder}_helpers PRIVATE cjson zlib stb)
endfunction()

# A test may play whole games, but only those of the upper layers get a window and GL.
function(libraries_for_tests result folder)
    if(folder MATCHES "^(base|physics|fluid)$")
        set(layers ${folder} bench)
    elseif(folder IN_LIST WINDOWLESS_LAYERS)
        set(layers ${WINDOWLESS_LAYERS} bench)
    elseif(folder MATCHES "^(platform|profile)$")
        set(layers ${folder})
    else()
        set(layers app)
    endif()
    list(TRANSFORM layers PREPEND boltyard_)
    set(${result} boltyard_${folder}_helpers boltyard_support_helpers ${layers} PARENT_SCOPE)
endfunction()

add_test_helpers(support)
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests tests/*_test.c)
foreach(program IN LISTS programs)
    string(REGEX REPLACE "_test\\.c$" "" name ${program})
    string(REGEX REPLACE "/.*" "" folder ${name})
    string(REPLACE / _ target tests_${name})
    if(NOT TARGET tests_${folder})
        add_custom_target(tests_${folder})
        add_dependencies(tests tests_${folder})
        add_test_helpers(${folder})
    endif()

    add_executable(${target} EXCLUDE_FROM_ALL tests/${program})
    use_project_settings(${target})
    use_test_settings(${target})
    libraries_for_tests(libraries ${folder})
    target_link_libraries(${target} PRIVATE ${libraries})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    add_dependencies(tests_${folder} ${target})
    if(folder STREQUAL app)
        add_dependencies(${target} boltyard)
    elseif(folder STREQUAL platform)
        target_link_libraries(${target} PRIVATE PkgConfig::SDL)
    endif()

    add_test(NAME ${name} COMMAND ${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()
