#!/usr/bin/env bash
# Makes the folder SITE, which installs and plays with no network, round the one file PAGE.
# Usage: web/site.sh PAGE SITE [ADDRESS]   ADDRESS is where it will be published, and ends in a slash.
set -euo pipefail
web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
page=$1 site=$2 address=${3:-}

digest() { sha256sum <"$1" | cut -c 1-64; }
version=$(digest "$page" | cut -c 1-16)

# Programs that show a preview read only the start of a page.
tags() {
    cat <<END
<meta name="kirkwood-version" content="$version">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<meta name="apple-mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">
<meta property="og:type" content="website">
<meta property="og:title" content="Kirkwood">
$(sed -n 's/^<meta name="description"/<meta property="og:description"/p' "$web/page.html")
<meta property="og:image" content="${address}preview.jpg">
<meta property="og:image:width" content="960">
<meta property="og:image:height" content="540">
<meta property="og:image:alt" content="A small ship faces a huge jointed enemy, in front of an eclipse.">
<meta name="twitter:card" content="summary_large_image">
END
    # There is no og:url, since some programs would put that in the place of a link to a room or a stage.
    [ -z "$address" ] || echo "<link rel=\"canonical\" href=\"$address\">"
}

# It is made beside SITE, so a server that is running never has half of a file.
fresh=$site.tmp
rm -rf "$fresh"
cp -R "$web/site" "$fresh"
sed '/^<meta name="description"/r /dev/stdin' "$page" < <(tags) >"$fresh/index.html"

digests=
for file in "$fresh"/{*.png,manifest.webmanifest,index.html}; do
    digests+="\"${file##*/}\":\"$(digest "$file")\","
done
"$web/node_modules/.bin/esbuild" "$web/src/service_worker.ts" --bundle --minify --target=es2020 --log-level=warning \
    "--define:VERSION=\"$version\"" "--define:DIGESTS={${digests%,}}" "--outfile=$fresh/service-worker.js"
rm -rf "$site"
mv "$fresh" "$site"
