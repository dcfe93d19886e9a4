# Builds SDL2 and libwebsockets for Windows, which Debian has no packages of, from its source
# archive. They are cut down to what the game uses; libwebsockets has no TLS.
# shellcheck shell=bash

WINDOWS_PREFIX=$BOLTYARD_CACHE/windows

# The Debian source, its licence file, and CMake's options.
cross_build() (
    local source=$1 licence=$2 log=$WORK/log
    shift 2
    [ -e "$WINDOWS_PREFIX/licences/$source" ] && return
    say "building $source for Windows into $WINDOWS_PREFIX"
    mkdir -p "$WORK/$source" "$WINDOWS_PREFIX/licences"
    cd "$WORK/$source" || exit
    fetch_from_debian "$source" || fail "Debian gave no source of $source"
    {
        cmake -G Ninja -B out --toolchain "$TOOLS/../cmake/windows_toolchain.cmake" \
            -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_INSTALL_PREFIX=$WINDOWS_PREFIX" "$@" &&
            ninja -C out -j "$JOBS" install
    } &>"$log" || fail "$source did not build:"$'\n'"$(tail -n 20 "$log")"
    cp "$licence" "$WINDOWS_PREFIX/licences/$source"
)

need_windows_libraries() {
    cross_build libsdl2 LICENSE.txt -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
        -DSDL_{SHARED,TEST,RENDER,HIDAPI,VULKAN,OPENGLES,SENSOR,POWER,LOCALE}=OFF -DSDL_STATIC=ON
    cross_build libwebsockets LICENSE -DLWS_WITHOUT_TESTAPPS=ON -DDISABLE_WERROR=ON \
        -DLWS_WITH_{SHARED,SSL,HTTP2,LEJP,LEJP_CONF,SYS_SMD,SECURE_STREAMS,MINIMAL_EXAMPLES}=OFF
    # Khronos' headers are the same for every system.
    cp -ru /usr/include/{GLES2,GLES3,KHR} "$WINDOWS_PREFIX/include"
}
