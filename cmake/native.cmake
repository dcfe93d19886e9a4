# build/boltyard: the game and its commands, on SDL2 and OpenGL ES 3.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)

add_platform(sdl)
target_link_libraries(boltyard_platform_sdl PRIVATE PkgConfig::SDL Threads::Threads)
target_link_libraries(boltyard_platform PUBLIC boltyard_platform_sdl PkgConfig::GLES)

add_executable(boltyard src/app/main.c)
use_project_settings(boltyard)
target_link_libraries(boltyard PRIVATE boltyard_app)
set_target_properties(boltyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${BOLTYARD_OUTPUT})
