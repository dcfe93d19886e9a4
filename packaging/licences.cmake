# A script: gathers into OUT our licence and those of all that the game holds, from the very sources
# that it was built from. ROOT is the checkout, and CACHE is where set-up put those sources.
# WINDOWS adds what that program holds besides.

file(READ ${ROOT}/LICENSE text)
string(PREPEND text "Boltyard\n\n")
string(REPEAT = 80 rule)

macro(add_notice title notice)
    string(APPEND text "\n${rule}\n${title}\n\n${notice}")
endmacro()

# The part of a file that matches `pattern`. A licence that is not found stops the build.
function(add_from title path pattern)
    file(GLOB found ${path})
    if(NOT found)
        message(FATAL_ERROR "The licence of ${title} is not at ${path}.")
    endif()
    foreach(file IN LISTS found)
        file(READ ${file} whole)
        string(REGEX MATCH "${pattern}" notice "${whole}")
        if(NOT notice)
            message(FATAL_ERROR "${file} holds no licence.")
        endif()
        string(APPEND text "\n${rule}\n${title}\n\n${notice}\n")
    endforeach()
    set(text "${text}" PARENT_SCOPE)
endfunction()

add_from(cgif ${CACHE}/sources/cgif-*/LICENSE ".+")
add_from(cJSON ${CACHE}/sources/cjson-*/LICENSE ".+")
add_from("Lua, which is edited as it is built" ${CACHE}/sources/lua-*/lua.h
    "\\* Copyright \\(C\\).+IN THE SOFTWARE\\.")
add_from(stb ${CACHE}/sources/stb-*/LICENSE ".+")
add_from(zlib ${CACHE}/sources/zlib-*/LICENSE ".+")
foreach(font IN ITEMS inter league-spartan jetbrains-mono)
    add_from("The font ${font}, cut down to Latin" ${CACHE}/font-licences/${font} ".+")
endforeach()

set(emscripten ${CACHE}/emscripten/lib/emscripten-*)
add_from("In the browser game: the LZMA decoder of 7-Zip" ${CACHE}/sources/lzma-*/LzmaDec.c
    "Igor Pavlov : Public domain")
add_from("In the browser game: emscripten" ${emscripten}/LICENSE ".+")
add_from("In the browser game: musl" ${emscripten}/system/lib/libc/musl/COPYRIGHT ".+")
add_from("In the browser game: compiler-rt" ${emscripten}/system/lib/compiler-rt/LICENSE.TXT ".+")

if(WINDOWS)
    add_from(SDL2 ${CACHE}/windows/licences/libsdl2 ".+")
    add_from(libwebsockets ${CACHE}/windows/licences/libwebsockets ".+")
    add_from("The runtime of mingw-w64" /usr/share/doc/mingw-w64-common/copyright ".+")
else()
    add_notice("Libraries of the system" "The native game loads SDL2 (zlib licence), libwebsockets
(MIT licence) and the system's OpenGL ES. They are not in this package, and come with their own
notices.
")
endif()
file(WRITE ${OUT} "${text}")
