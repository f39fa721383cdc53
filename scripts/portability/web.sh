# The page, in Debian's Chromium and Firefox. It leaves its screenshots in build/portability/web.
scripts/setup desktop browsers relay
build_release
quietly scripts/build-web
PATH=$PWD/build/web-tools/emscripten/bin:$PATH
rm -rf "$work/web"
mkdir "$work/web"
web/node_modules/.bin/esbuild web/tests/{all,speed,together}.ts --bundle --platform=node --format=esm --packages=external \
    --log-level=warning --outdir=web/node_modules/.cache --out-extension:.js=.mjs

step "web: the page is at most 2,000,000 bytes with gzip"
for page in build/web/{kirkwood.html,site/index.html}; do
    size=$(gzip -c "$page" | wc -c)
    echo "$page: $size"
    [ "$size" -le 2000000 ]
done

step "web: verifying the fixture replays, against native code"
EM_BINARYEN_ROOT=$PWD/build/web-tools/binaryen quietly cmake --build build/web --target verify
# Usage: nanoseconds_to_verify OUTPUT COMMAND...
nanoseconds_to_verify() {
    local start
    start=$(date +%s%N)
    "${@:2}" tests/fixtures/format-*/*.kwr{,,,} >"$1"
    echo $(($(date +%s%N) - start))
}
for _ in 1 2 3 4 5; do
    echo "$(nanoseconds_to_verify "$work/web/wasm.txt" node build/web/verify.js)" \
        "$(nanoseconds_to_verify "$work/web/native.txt" build/release/kirkwood-verify)"
done | awk '{ print $1 / $2 }' | sort -n | sed -n '3s/$/ times as long, by the median of five/p'
[ -s "$work/web/native.txt" ]
diff "$work/web/native.txt" "$work/web/wasm.txt"

# Firefox needs a display for WebGL, a window manager for the focus, and a sound server for its audio thread.
started=()
trap 'kill "${started[@]}"' EXIT
Xvfb -displayfd 3 -screen 0 2000x1300x24 3>"$work/web/display" 2>/dev/null &
started+=($!)
until [ -s "$work/web/display" ]; do
    kill -0 "${started[0]}"
    sleep 0.1
done
DISPLAY=:$(<"$work/web/display")
export DISPLAY HOME=$work/web XDG_RUNTIME_DIR=$work/web PULSE_SERVER=unix:$work/web/pulse-socket DBUS_SESSION_BUS_ADDRESS=disabled:
openbox --config-file scripts/portability/openbox.xml 2>/dev/null &
started+=($!)
pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
    -L "module-native-protocol-unix auth-anonymous=1 socket=$work/web/pulse-socket" 2>/dev/null &
started+=($!)

for browser in ${KIRKWOOD_BROWSERS:-chromium firefox}; do
    step "web: $browser"
    for part in all speed; do
        KIRKWOOD_BROWSER=$browser node --test-reporter=spec "web/node_modules/.cache/$part.mjs"
    done
done

if [[ ${KIRKWOOD_BROWSERS:-chromium firefox} == *' '* ]]; then
    step "web: a desktop, Chromium and Firefox in one room"
    node --test-reporter=spec web/node_modules/.cache/together.mjs
fi
