# build/boltyard: the game and its commands, on SDL2 and OpenGL ES 3.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets)

add_platform(sdl)
target_link_libraries(boltyard_platform_sdl PRIVATE
    PkgConfig::SDL PkgConfig::WEBSOCKETS Threads::Threads)
target_link_libraries(boltyard_platform PUBLIC boltyard_platform_sdl PkgConfig::GLES)
# Each of the two calls the other, several times over.
set_target_properties(boltyard_platform PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)

add_executable(boltyard src/app/main.c)
use_project_settings(boltyard)
target_link_libraries(boltyard PRIVATE boltyard_app)
set_target_properties(boltyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${BOLTYARD_OUTPUT})
