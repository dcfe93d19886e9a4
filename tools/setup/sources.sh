# Fetches the pinned sources of the libraries that both builds compile, so that the native game and
# the browser game run the same code. Debian's source archive is tried first, then the makers.
# shellcheck shell=bash

# folder | Debian source | the makers' release | the files that we compile | their joint SHA-256
# The sum is of the files, not the archive, because Debian repacks some archives.
PINNED_SOURCES="\
cgif-0.5.0|cgif|https://github.com/dloebl/cgif/archive/refs/tags/v0.5.0.tar.gz|inc/cgif.h inc/cgif_raw.h src/cgif.c src/cgif_raw.c LICENSE|e4f2c716de299f8725ff0c83d817bb5acec087ff19df0cc94903fee1fd9a90a0
cjson-1.7.18|cjson|https://github.com/DaveGamble/cJSON/archive/refs/tags/v1.7.18.tar.gz|cJSON.c cJSON.h LICENSE|a15f59f7ad3d4107d89f47577e19504f3b04cb36ed94c235cf839f8aa9fddc8b
zlib-1.3.1|zlib|https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz|$(echo {adler32,crc32,deflate,inflate,inffast,inftrees,trees,zutil}.c {crc32,deflate,gzguts,inffast,inffixed,inflate,inftrees,trees,zconf,zlib,zutil}.h LICENSE)|32b0078ad579686e66b50ff00fcb091b04012247451abf006db60d4692ed13f8
lzma-25.01|7zip|https://github.com/ip7z/7zip/releases/download/25.01/7z2501-src.tar.xz|LzmaDec.c LzmaDec.h 7zTypes.h Compiler.h Precomp.h|1fdbc5db00474e084ad6dd51f620aab610bf9abf8e8d1a34291ebd63ec9ed479
lua-5.4.7|lua5.4|https://www.lua.org/ftp/lua-5.4.7.tar.gz|$(echo src/l{api,code,ctype,debug,do,func,gc,lex,mem,object,opcodes,parser,state,string,table,tm,vm,zio,auxlib}.{c,h} src/l{base,coro,math,str,tab,utf8}lib.c src/{ljumptab,llimits,lprefix,lua,luaconf,lualib,lundump}.h)|4cfc442a82e258ab895f29fd405fc0eb57aacd6aabc8ce822bb479a58d4a4e90
stb-5c20573|libstb|https://github.com/nothings/stb/archive/5c20573.tar.gz|stb_truetype.h stb_image.h stb_image_write.h stb_rect_pack.h stb_textedit.h LICENSE|72ddc89761e9be44d70aea8201af4667d773bf90b8d8ec4a78d59b4a6d6c7fae"

# Runs apt-get against a private list of Debian 13's sources, which needs no root.
apt_sources() {
    local state=$WORK/apt mirror
    local options=(-qq -o "Dir::Etc::SourceList=$state/list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User=root)
    if [ ! -d "$state" ]; then
        mirror=$(debian_mirror) || return 1
        mkdir -p "$state/lists/partial"
        echo "deb-src $mirror trixie main" >"$state/list"
        apt-get "${options[@]}" update || return 1
    fi
    apt-get "${options[@]}" "$@"
}

debian_mirror() {
    has apt-get || return 1
    # shellcheck disable=SC2016
    local query=(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
    if [ -z "$("${query[@]}")" ] && can_use_apt; then
        locked packages apt-get update -qq >&2
    fi
    "${query[@]}" | sed -n 1p | grep .
}

# Only the makers' archive is wanted, so it is no matter if a mirror lacks Debian's newest patches.
fetch_from_debian() {
    apt_sources source --download-only "$1" &>/dev/null || true
    tar xf ./*.orig.tar.?z --strip-components=1
}

fetch_from_makers() {
    curl -fsSL "$1" -o release && tar xf release --strip-components=1
}

# Runs a fetch in a scratch folder, and keeps the files if they are the pinned ones.
try_source() {
    local folder=$1 files=$2 sum=$3 scratch
    shift 3
    scratch=$(mktemp -d "$WORK/source.XXXXXX")
    # shellcheck disable=SC2086
    (cd "$scratch" && "$@" && [ "$(cat $files | sha256sum)" = "$sum  -" ] &&
        mkdir -p "$BOLTYARD_CACHE/sources/$folder" && mv $files "$BOLTYARD_CACHE/sources/$folder")
}

need_sources() {
    local folder debian release files sum kept
    while IFS='|' read -r -u 3 folder debian release files sum; do
        kept=${files//src\//}
        # shellcheck disable=SC2086
        (cd "$BOLTYARD_CACHE/sources/$folder" && ls ${kept//inc\//}) &>/dev/null && continue
        say "fetching the source of $folder into $BOLTYARD_CACHE/sources"
        try_source "$folder" "$files" "$sum" fetch_from_debian "$debian" ||
            try_source "$folder" "$files" "$sum" fetch_from_makers "$release" ||
            fail "found no copy of $folder with the pinned checksum, in Debian or at $release"
    done 3<<<"$PINNED_SOURCES"
}
