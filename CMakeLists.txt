# Sources, tests and content are found by folder: adding a file needs no change here.
cmake_minimum_required(VERSION 3.20)
project(Boltyard VERSION 0.1.0 LANGUAGES C)

option(BOLTYARD_WERROR "Treat warnings as errors" OFF)
option(BOLTYARD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(BOLTYARD_PHYSICS_ONLY "Build only the physics library and its exactness check" OFF)
set(BOLTYARD_OPTIMISE -O2 CACHE STRING "The optimisation flag")
set(BOLTYARD_CACHE "" CACHE PATH "Where tools/set-up put the pinned sources and the fonts")
set(BOLTYARD_OUTPUT ${PROJECT_BINARY_DIR} CACHE PATH "Where the programs and the site go")

include(cmake/flags.cmake)
include(cmake/layers.cmake)

if(BOLTYARD_PHYSICS_ONLY)
    include(cmake/physics_only.cmake)
    return()
endif()

include(cmake/libraries.cmake)
include(cmake/embedded.cmake)
add_layers()
target_link_libraries(boltyard_base PUBLIC boltyard_embedded cjson zlib)
target_link_libraries(boltyard_platform PUBLIC stb)
target_compile_definitions(boltyard_app PRIVATE BOLTYARD_VERSION="${PROJECT_VERSION}")
add_bench()
target_link_libraries(boltyard_app PUBLIC boltyard_bench)

if(EMSCRIPTEN)
    include(cmake/web.cmake)
else()
    include(cmake/native.cmake)
    include(cmake/tests.cmake)
endif()
