# Four desktops play through a public relay, each on a network of its own. VDE's wirefilter delays and drops their
# packets, since not every kernel has netem.
install_the_server 10.7.0.1
readonly seats=(1 2 3 4) ticks=3600

# Usage: lay_wires DELAY LOSS   Both are wirefilter's, for each way between a player and the relay.
lay_wires() {
    local seat
    wires=()
    for seat in "${seats[@]}"; do
        wirefilter -v "/run/switch:tap://wire$seat" -d "$1" -l "$2" <>/run/silence >/dev/null 2>&1 &
        wires+=($!)
        ip netns add "player$seat"
        soon ip link set "wire$seat" netns "player$seat" 2>/dev/null
        ip -n "player$seat" address add "10.7.0.1$seat/24" dev "wire$seat"
        ip -n "player$seat" link set "wire$seat" up
    done
}

# Usage: play_with DELAY LOSS
play_with() {
    local seat games=() code=KW7RE1A$2 hosting=(--host --mode crossing --players 4 --ticks "$ticks")
    lay_wires "$1" "$2"
    for seat in "${seats[@]}"; do
        ip netns exec "player$seat" timeout 120 "$kirkwood" run --autopilot --relay mqtts://play.example.org \
            --room "$code" "${hosting[@]}" >"$out/$seat.json" 2>"$out/$seat.txt" &
        games+=($!)
        hosting=()
    done
    for seat in "${seats[@]}"; do
        wait "${games[seat - 1]}"
        ip -n "player$seat" -s -j link show "wire$seat" >"$out/$seat.wire"
        ip netns exec "player$seat" curl --noproxy '*' -sIo /dev/null -w '%{time_connect}' https://play.example.org >"$out/$seat.trip"
    done
    agree $ticks "$out"/?.json
    python3 - "$out" <<'END'
import json, sys
for seat in "1234":
    game = json.load(open(f"{sys.argv[1]}/{seat}.json"))
    wire = json.load(open(f"{sys.argv[1]}/{seat}.wire"))[0]["stats64"]
    kilo_seconds = game["ticks"] / 120 * 1000
    sent, received = (wire[way]["bytes"] / kilo_seconds for way in ("tx", "rx"))
    # Ethernet, IPv4 and TCP with timestamps take 66 bytes of each packet.
    payload = sent - 66 * wire["tx"]["packets"] / kilo_seconds
    print(f"seat {game['seat']}: waited {game['waited'] / game['ticks']:.2%} of ticks, {game['rollbacks']} rollbacks;"
          f" sent {payload:.1f} kB/s, or {sent:.1f} with all headers; received {received:.1f}")
    assert float(open(f"{sys.argv[1]}/{seat}.trip").read()) > 0.03, "The wire has no delay"
    assert game["waited"] < game["ticks"] / 100 and payload < 10
END
    kill "${wires[@]}"
    wait "${wires[@]}" || true
    ip -all netns delete
}

# VDE's programs end when their input does.
mkfifo /run/silence
vde_switch --tap relay --sock /run/switch <>/run/silence >/dev/null &
soon ip address add 10.7.0.1/24 dev relay 2>/dev/null
ip link set relay up

# A message crosses two wires, so it takes 50 ms, give or take 20, and an answer comes in 100.
for loss in 0 1; do
    play_with 25+10 $loss
    shown "four desktops agree, with a round trip of 100 ms, 20 ms of jitter and $loss% loss on each wire"
done
