# boltyard.exe, which needs no library but Windows' own.

set(prefix ${BOLTYARD_CACHE}/windows)

# Windows has no GLES to link with. So each of its functions is a jump through a pointer, which
# gl_functions_load fills in once there is a context.
file(STRINGS ${prefix}/include/GLES3/gl3.h declarations REGEX "^GL_APICALL")
foreach(declaration IN LISTS declarations)
    if(declaration MATCHES "GL_APIENTRY (gl[A-Za-z0-9_]+)")
        set(name ${CMAKE_MATCH_1})
        string(APPEND jumps "void *found_${name};\n"
            "__asm__(\".text; .globl ${name}; ${name}: jmp *found_${name}(%rip)\");\n")
        string(APPEND loads "    found_${name} = find(\"${name}\");\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT gl_functions.c
    CONTENT "${jumps}\nvoid gl_functions_load(void *(*find)(const char *)) {\n${loads}}\n")
add_library(gl_functions STATIC ${PROJECT_BINARY_DIR}/gl_functions.c)
target_include_directories(gl_functions SYSTEM PUBLIC ${prefix}/include)
target_compile_definitions(gl_functions PUBLIC KHRONOS_STATIC)

add_platform(sdl)
target_include_directories(boltyard_platform_sdl SYSTEM PRIVATE ${prefix}/include/SDL2)
target_compile_definitions(boltyard_platform_sdl PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(boltyard_platform_sdl PRIVATE
    ${prefix}/lib/libSDL2.a ${prefix}/lib/libwebsockets_static.a
    ws2_32 iphlpapi userenv psapi imm32 winmm version setupapi dinput8 ole32 oleaut32 uuid)
target_link_libraries(boltyard_platform PUBLIC boltyard_platform_sdl gl_functions)
set_target_properties(boltyard_platform PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)

enable_language(RC)
add_custom_command(OUTPUT icon.ico DEPENDS web/icon.svg
    COMMAND rsvg-convert -w 256 -h 256 -o icon.png ${PROJECT_SOURCE_DIR}/web/icon.svg
    COMMAND icotool --create --raw icon.png -o icon.ico)
file(CONFIGURE OUTPUT boltyard.rc CONTENT "1 ICON \"${PROJECT_BINARY_DIR}/icon.ico\"
1 24 \"${PROJECT_SOURCE_DIR}/packaging/windows.manifest\"\n")
set_source_files_properties(${PROJECT_BINARY_DIR}/boltyard.rc PROPERTIES
    OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/icon.ico)

add_executable(boltyard src/app/main.c ${PROJECT_BINARY_DIR}/boltyard.rc)
use_project_settings(boltyard)
target_link_libraries(boltyard PRIVATE boltyard_app)
target_link_options(boltyard PRIVATE -static -s -Wl,--stack,8388608) # as on Linux, in every thread
