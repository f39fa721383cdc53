# The Windows zip, under Wine: it gives Linux's hashes and pixels, plays online, and saves under a name that is not ASCII.
scripts/setup wine
build_release
rm -f build/windows/kirkwood-*.zip # One of another version would be unpacked too.
quietly scripts/build-windows
quietly cmake --build build/windows --target kirkwood-tests # GNU ld takes up to 20 minutes over its many sections.
root=$PWD
linux=$root/build/release/kirkwood
rm -rf "$work/windows"
mkdir "$work/windows"
cd "$work/windows" || exit
cmake -E tar xf "$root"/build/windows/kirkwood-*.zip
exe=$(echo "$PWD"/kirkwood-*/kirkwood.exe)
test -s "$(dirname "$exe")/licences/libsdl2.txt"
test -s "$(dirname "$exe")/licences/mosquitto.txt"
test -s "$(dirname "$exe")/licences/openssl.txt"

x86_64-w64-mingw32-objdump -p "$exe" >headers.txt
grep 'Subsystem.*Windows GUI' headers.txt
if grep 'DLL Name' headers.txt | grep -iE 'lib|sdl|glew'; then
    echo "kirkwood.exe needs the DLLs above, which Windows lacks." >&2
    exit 1
fi

Xvfb -displayfd 3 -screen 0 1280x720x24 3>display 2>/dev/null &
xvfb=$!
trap 'wineserver -k; kill $xvfb ${relay:-} ${host:-}' EXIT
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(<display)
export DISPLAY LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export SDL_AUDIODRIVER=dummy
unset SDL_VIDEODRIVER
quietly wineboot --init

for replay in "$root"/tests/fixtures/format-*/*.kwr; do
    "$linux" replay "$replay" --verify >expected.json
    wine "$exe" replay - --verify <"$replay" | diff expected.json -
done

picture=(run --mode expedition --autopilot --ticks 900 --quality glow --screenshot)
wine "$exe" "${picture[@]}" "Zoë Юлия.png" >/dev/null
"$linux" "${picture[@]}" linux.png >/dev/null
cmp "Zoë Юлия.png" linux.png

# A whole game of Belt by a real key, which scores; then F11, which changes a setting.
data="data Zoë Юлия"
wine "$exe" --mode belt --seed 2 --set belt.time=4 --data-dir "$data" --quit-after 10 >summary.json &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Kirkwood$')
xdotool windowfocus "$window" sleep 1 keydown Left keydown space sleep 4 keyup space keyup Left key F11
wait $game
grep 'mode = .belt.' "$data/scores.toml"
grep 'fullscreen = true' "$data/settings.toml"

step "windows: a duel with Linux, over TLS"
quietly openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=Test -addext subjectAltName=IP:127.0.0.1 -keyout relay.key -out relay.pem
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
printf '%s\n' "user root" "allow_anonymous true" "set_tcp_nodelay true" "listener $port 127.0.0.1" "certfile relay.pem" "keyfile relay.key" >relay.conf
/usr/sbin/mosquitto -c relay.conf 2>relay.log &
relay=$!
timeout 20 sh -c 'until grep -q running relay.log; do sleep 0.1; done'
room=(run --relay "mqtts://127.0.0.1:$port" --room ABCD1234 --autopilot)
wine "$exe" "${room[@]}" 2>refusal.txt || true
grep 'cannot be trusted' refusal.txt
SSL_CERT_FILE=relay.pem "$linux" "${room[@]}" --host --ticks 1200 --record linux.kwr &
host=$!
SSL_CERT_FILE=relay.pem wine "$exe" "${room[@]}" --record windows.kwr
wait $host
host=
cmp linux.kwr windows.kwr

step "windows: the suite"
wine "$root/build/windows/kirkwood-tests.exe" '~[slow]~[soak]' | tail -n 60
