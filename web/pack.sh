#!/usr/bin/env bash
# Joins page.html, the scripts and the two programs in BUILD into BUILD/kirkwood.html.
# Usage: web/pack.sh BUILD LICENCE...
set -euo pipefail
web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
shift

bundle() { "$web/node_modules/.bin/esbuild" "$1" --minify --target=es2020 --log-level=warning "${@:2}"; }

# MQTT.js does not run until loadMqtt is called. Its list of files says whose licences go in the page.
mqtt() {
    bundle "$web/src/mqtt/library.cts" --bundle "--inject:$web/src/mqtt/globals.ts" "--metafile=$build/mqtt.json" \
        --alias:{abort-controller,debug,lru-cache,worker-timers,ws}="$web/src/mqtt/unused.cts" --legal-comments=none \
        --global-name=mqtt '--banner:js=function loadMqtt(){' '--footer:js=return mqtt}' "--outfile=$build/mqtt.js"
    cat "$build/mqtt.js"
}

mqtt_licences() {
    grep -oE 'node_modules/(@[^/]+/)?[^/"]+' "$build/mqtt.json" | sort -u | while read -r package; do
        printf '\n%s\n\n' "${package#*/}"
        cat "$web/$package"/[Ll][Ii][Cc][Ee][Nn]*
    done
}

# The page's own entries of each language.
catalogues() {
    local words=$build/page-words language
    rm -rf "$words"
    mkdir "$words"
    xgettext --language=JavaScript --from-code=UTF-8 --keyword={,tr,'tr_in:1c,2'} -o "$words/page.pot" "$web"/src/*.ts
    for language in "$web"/../languages/*.po; do
        [ -f "$language" ] || continue
        msgmerge --quiet --no-fuzzy-matching "$language" "$words/page.pot" -o - |
            msgfmt --endianness=little -o "$words/$(basename "$language" .po).mo" -
    done
    bundle "$web/tools/print_catalogues.ts" --bundle --platform=node | node - "$words"
}

# The programs are compressed, so the file is small even from a disk, or a host that does not compress.
# xz-decompress knows no stronger check than CRC-32, and takes as much memory as the dictionary is large.
part() {
    case $1 in
    style) bundle "$web/page.css" ;;
    icon) printf '<link rel="icon" href="data:image/svg+xml;base64,%s">\n' "$(base64 -w 0 "$web/../packaging/icon.svg")" ;;
    catalogues) catalogues ;;
    game-size) wc -c <"$build/game.wasm" ;;
    programs) cat "$build"/{game,mixer}.wasm | xz --threads=1 --check=crc32 --lzma2=preset=9e,dict=16MiB,pb=0 | base64 -w 0 ;;
    game.js) cat "$build/game.js" ;;
    main.ts | worklet.ts) bundle "$web/src/$1" --bundle ;;
    mqtt) mqtt ;;
    licences) { cat "$web/../LICENSE" "$web/xz-decompress.licence" "${licences[@]}" && mqtt_licences; } | tr '<' '(' | tr '>' ')' ;;
    *) echo "page.html asks for '$1', which is no part." >&2 && exit 1 ;;
    esac
}

licences=("$@")
while IFS= read -r line; do
    case $line in
    @*) part "${line#@}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$web/page.html" >"$build/kirkwood.html.tmp"
mv "$build/kirkwood.html.tmp" "$build/kirkwood.html"
