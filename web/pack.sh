#!/usr/bin/env bash
# Joins page.html, the scripts and the two programs in BUILD into BUILD/kirkwood.html, and makes BUILD/site.
# Usage: web/pack.sh BUILD LICENCE...
set -euo pipefail
web=$(dirname "${BASH_SOURCE[0]}")
build=$1
shift

bundle() { "$web/node_modules/.bin/esbuild" "$1" --minify --target=es2020 --log-level=warning "${@:2}"; }

# The programs are compressed, so the file is small even from a disk, or a host that does not compress.
part() {
    case $1 in
    style) bundle "$web/page.css" ;;
    icon) printf '<link rel="icon" href="data:image/svg+xml;base64,%s">\n' "$(base64 -w 0 "$web/../packaging/icon.svg")" ;;
    game.wasm | mixer.wasm) gzip -9n <"$build/$1" | base64 -w 0 ;;
    game.js) cat "$build/game.js" ;;
    main.ts | worklet.ts) bundle "$web/src/$1" --bundle ;;
    licences) cat "$web/../LICENSE" "${licences[@]}" | tr '<' '(' | tr '>' ')' ;;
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
mkdir -p "$build/site"
ln -f "$build/kirkwood.html" "$build/site/index.html"
