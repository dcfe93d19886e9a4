# Fetches the game's typefaces and cuts them down to the characters that it shows.
# shellcheck shell=bash

# Raise the number here and in cmake/embedded.cmake when a face or a character is added.
FONTS=$BOLTYARD_CACHE/fonts-2

# Latin-1, Latin Extended-A, punctuation, the euro, arrows, and a few signs of maths and status.
FONT_CHARACTERS=20-7E,A0-17F,2013,2014,2018,2019,201C,201D,2022,2026,20AC,2190-2193,2212,221E,2264,2265,2605,2713,FFFD

# our name | file in Debian's package | file in the npm package
FONT_FACES="\
LeagueSpartan-Bold|LeagueSpartan-Bold.otf|LeagueSpartan_700Bold.ttf
Inter-Medium|Inter-Medium.otf|Inter_500Medium.ttf
Inter-Bold|Inter-Bold.otf|Inter_700Bold.ttf
JetBrainsMono-Bold|JetBrainsMono-Bold.ttf|JetBrainsMono_700Bold.ttf"

fonts_from_debian() {
    debian_mirror >/dev/null || return 1
    apt-get -qq -o APT::Sandbox::User=root download \
        fonts-inter fonts-league-spartan fonts-jetbrains-mono || return 1
    for package in ./*.deb; do
        dpkg-deb -x "$package" .
    done
}

# Inter is held at 0.2.3, because stb_truetype cannot read the kerning of later ones.
fonts_from_npm() {
    npm pack --silent @expo-google-fonts/{inter@0.2.3,league-spartan@0.4.2,jetbrains-mono@0.4.1} \
        >/dev/null || return 1
    for package in ./*.tgz; do
        tar xf "$package"
    done
}

need_fonts() (
    [ -d "$FONTS" ] && return
    say "fetching Inter, League Spartan and JetBrains Mono into $FONTS"
    mkdir -p "$WORK/fonts/subset"
    cd "$WORK/fonts" || return
    fonts_from_debian || fonts_from_npm || fail "could not fetch the fonts with apt-get or npm"
    while IFS='|' read -r name debian npm; do
        hb-subset "$(find . -name "$debian" -o -name "$npm" | sed -n 1p)" --no-hinting \
            --desubroutinize \
            --unicodes="$FONT_CHARACTERS" --layout-features=kern -o "subset/$name.otf"
    done <<<"$FONT_FACES"
    mv subset "$FONTS"
)

# Only packages need these: each font's notice, as its own package has it.
need_font_licences() (
    [ -d "$BOLTYARD_CACHE/font-licences" ] && return
    say "fetching the licences of the fonts into $BOLTYARD_CACHE/font-licences"
    mkdir -p "$WORK/font-licences/found"
    cd "$WORK/font-licences" || return
    fonts_from_debian || true
    for font in inter league-spartan jetbrains-mono; do
        cp "usr/share/doc/fonts-$font/copyright" "found/$font" 2>/dev/null ||
            tar xOf "$(npm pack --silent "@expo-google-fonts/$font@0.4.1")" package/LICENSE_FONT \
                >"found/$font" || fail "could not fetch the licence of $font with apt-get or npm"
        # Debian's notice only points at this licence, which asks that a copy be passed on.
        if grep -q common-licenses/Apache-2.0 "found/$font"; then
            cat /usr/share/common-licenses/Apache-2.0 >>"found/$font"
        fi
    done
    mv found "$BOLTYARD_CACHE/font-licences"
)
