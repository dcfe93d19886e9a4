# Installs programs and native libraries: with apt as root, otherwise from conda-forge into the
# user's cache folder, otherwise by saying what to install.
# shellcheck shell=bash

# Runs a command while no other holds the lock of that name. Checkouts share the cache folder, and
# CI sets up its later stages while the first ones run.
locked() (
    if has flock; then
        exec 9>"$BOLTYARD_CACHE/$1.lock"
        flock 9
    fi
    "${@:2}"
)

# A probe is a program on PATH, pkg:NAME for pkg-config, or the path of a file.
is_present() {
    case $1 in
    pkg:*) pkg-config --exists "${1#pkg:}" 2>/dev/null ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) has "$1" ;;
    esac
}

can_use_apt() {
    [ "$(id -u)" = 0 ] && has apt-get
}

apt_install() {
    say "installing with apt: $*"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

conda_install() {
    local prefix=$1 verb=create
    shift
    has micromamba || fail "micromamba is needed to install $*: see https://mamba.readthedocs.io"
    say "installing from conda-forge into $prefix: $*"
    [ -d "$prefix/conda-meta" ] && verb=install
    micromamba "$verb" -y -p "$prefix" --override-channels -c conda-forge "$@" &>"$WORK/log" ||
        fail "micromamba failed:"$'\n'"$(tail -n 15 "$WORK/log")"
}

# Reads rows of "probe | Debian packages | conda-forge packages" and installs those that are absent.
need_packages() {
    local probe debian conda apt_names=() conda_names=() conda_has_all=true
    while IFS='|' read -r probe debian conda; do
        is_present "${probe// /}" && continue
        read -ra debian <<<"$debian"
        read -ra conda <<<"$conda"
        apt_names+=("${debian[@]}")
        conda_names+=("${conda[@]}")
        [ ${#conda[@]} -gt 0 ] || conda_has_all=false
    done
    [ ${#apt_names[@]} -gt 0 ] || return 0

    if can_use_apt; then
        locked packages apt_install "${apt_names[@]}"
    elif has micromamba && $conda_has_all; then
        locked packages conda_install "$USER_PREFIX" "${conda_names[@]}"
        source "$TOOLS/setup/environment.sh"
    else
        fail "some packages are missing. On Debian or Ubuntu: sudo apt install ${apt_names[*]}"
    fi
}
