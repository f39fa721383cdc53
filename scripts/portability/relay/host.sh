# scripts/host, as a new user runs it: from elsewhere, in a checkout whose path has spaces.
checkout="/run/my games/kirkwood"
mkdir -p "$checkout/build/web" "$checkout/src"
cp -R scripts deploy "$checkout"
cp -R build/web/site "$checkout/build/web"
chmod -R a+rX "/run/my games"
host=$checkout/scripts/host
said=$out/said.txt
export LC_ALL=C.UTF-8 PATH=/usr/bin:/bin:${MOSQUITTO_FOLDER:-/usr/sbin}:/usr/sbin
# With job control, a background command does not ignore Ctrl+C.
set -m

# Usage: start_host COMMAND...   Sets `running`, `link` and `options`, the arguments that it gives for scripts/play.
start_host() {
    : >"$said"
    (cd / && exec "$@") >>"$said" 2>&1 &
    running=$!
    soon grep -q 'until Ctrl+C' "$said"
    link=$(sed -n 's/^  http/http/p' "$said")
    read -ra options <<<"$(sed -n 's|^  scripts/play ||p' "$said")"
}

# Usage: stop_host SIGNAL [-]   With a dash, its whole group gets the signal, as from a terminal.
stop_host() {
    local folder
    folder=$(relay_folder)
    kill "-$1" -- "${2:-}$running"
    wait "$running"
    [ ! -e "$folder" ] || fail "$folder is left behind"
}
relay_folder() { ps -o args= --ppid "$running" | grep -om 1 '/tmp/kirkwood-host[^/]*'; }
public_ports() { open_ports | xargs -n 1 | grep -vE '^(127\.|\[::1\])' | xargs || true; }

# Usage: add_device NAME ADDRESS
add_device() {
    ip tuntap add "$1" mode tap
    ip address add "$2/24" dev "$1"
    ip link set "$1" up
}

refused "no option '--prot'" "$host" --prot 2000
refused "--port needs a value" "$host" --port
refused "from 1024 to 65534" "$host" --port 80
refused "no IPv4 address" "$host" --bind 192.168.1.256
refused "does not have the address" "$host" --bind 192.168.1.9
shown "scripts/host explains a bad option, port or address"

add_device eth0 203.0.113.7
add_device docker0 172.17.0.1
ip route add default dev eth0
start_host "$host"
grep -q 'no private network' "$said"
same "$(public_ports)" ''
stop_host TERM
start_host "$host" --bind=203.0.113.7
grep -q WARNING "$said"
stop_host HUP
same "$(open_ports)" ''
shown "it takes a public address only when told to, and then warns"

add_device eth1 10.9.9.9
add_device wlan0 192.168.1.5
ip route replace default dev wlan0
# This is what Debian's package starts.
(cd / && exec mosquitto 2>/dev/null) &
soon eval '[[ $(open_ports) == *127.0.0.1:1883* ]]'
chmod 700 "/run/my games"
start_host "$host"
same "$(public_ports)" '192.168.1.5:1882 192.168.1.5:1883'
[[ $link =~ ^http://192\.168\.1\.5:1882/\?host#room=([0-9A-HJKMNP-TV-Z]{8})$ ]]
code=${BASH_REMATCH[1]}
same "${options[*]}" "--relay mqtt://192.168.1.5:1883 --host --room $code"
for background in dark light; do
    python3 "$parts/terminal_picture.py" $background <"$said" >"$out/$background.pgm"
    same "$(zbarimg -q --raw --nodbus "$out/$background.pgm")" "$link"
done
shown "it listens on the local network alone, beside Debian's own Mosquitto, and its QR code scans"

serves_only_the_page http://192.168.1.5:1882 /etc/passwd "$(relay_folder)/mosquitto.conf"
same "$(status_of http://192.168.1.5:1882/../mosquitto.conf)" 404
play_a_duel "${options[@]}"
python3 - <<'END'
from relay_client import Client
page, desktop = Client("ws", ("192.168.1.5", 1882), None), Client("mqtt", ("192.168.1.5", 1883), None)
for client in page, desktop:
    client.log_in("ROOM")
desktop.subscribe("#")
page.publish("kw/OTHER/all", b"outside")
page.publish("kw/ROOM/all", b"inside")
assert desktop.receive() == b"inside"
END
same "$(cat "$(relay_folder)"/*.log | grep -c "$code" || true)" 0
shown "it serves only the page, two desktops play by the command that it prints, and a WebSocket reaches a desktop"

first=$running
chmod 755 "/run/my games"
refused "is in use" "$host" --port 1882
start_host setpriv --reuid nobody --regid nogroup --clear-groups "$host"
[[ $link == http://192.168.1.5:18[89]?/* && $link != *:1882/* && $link != *"$code" ]]
serves_only_the_page "${link%/*}"
stop_host INT -
running=$first
stop_host INT -
same "$(public_ports)" ''
shown "a second one, not as root, moves to free ports, and Ctrl+C leaves nothing behind"

# This PATH has no micromamba.
touch "$checkout/src/newer.cpp"
start_host "$host"
grep -q 'may be too old' "$said"
stop_host TERM
rm -r "$checkout/build"
start_host "$host"
grep -q 'only desktops can play' "$said"
same "$link ${options[1]}" ' mqtt://192.168.1.5:1883'
stop_host TERM
cp build/web/site/index.html "$checkout/kirkwood.html"
start_host "$host"
serves_only_the_page "${link%/*}"
stop_host TERM
shown "where the page cannot be built, it serves an old or a ready one, or desktops alone"
