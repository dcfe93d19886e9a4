# Where set-up keeps what it fetches. Sourced by every script that needs those tools.
# shellcheck shell=bash

BOLTYARD_CACHE=${BOLTYARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/boltyard}
export BOLTYARD_CACHE

JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Filled only where packages could not be installed as root.
USER_PREFIX=$BOLTYARD_CACHE/prefix
if [ -d "$USER_PREFIX" ]; then
    export PATH=$PATH:$USER_PREFIX/bin
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$USER_PREFIX/lib/pkgconfig
fi

# For the web build alone: this folder has a clang, node and python that hide the system's.
use_emscripten() {
    export PATH=$BOLTYARD_CACHE/emscripten/bin:$PATH
    export EM_BINARYEN_ROOT=$BOLTYARD_CACHE/binaryen
}

say() {
    echo "set-up: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}
