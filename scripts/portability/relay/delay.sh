# Four desktops play through a public relay, each on a network of its own. VDE's wirefilter delays and drops their
# packets, since not every kernel has netem.
install_the_server 10.7.0.1
readonly seats=(1 2 3 4) ticks=3600

# Usage: lay_wires DELAY LOSS   Both are wirefilter's, for each way between a player and the relay.
lay_wires() {
    local seat
    wires=()
    for seat in "${seats[@]}"; do
        # Wirefilter ends when its input does.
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
    local seat games=()
    lay_wires "$1" "$2"
    for seat in "${seats[@]}"; do
        ip netns exec "player$seat" timeout 120 "$kirkwood" run --mode crossing --seed 1 --players 4 --autopilot \
            --ticks $ticks --relay mqtts://play.example.org --host --room KW7RE1AY >"$out/$seat.json" &
        games+=($!)
    done
    for seat in "${seats[@]}"; do
        wait "${games[seat - 1]}"
        ip -n "player$seat" -s -j link show "wire$seat" >"$out/$seat.wire"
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
    assert game["rollbacks"] > 0 and payload < 10
END
    kill "${wires[@]}"
    wait "${wires[@]}" || true
    ip -all netns delete
}

mkfifo /run/silence
vde_switch --daemon --tap relay --sock /run/switch </dev/null >/dev/null
ip address add 10.7.0.1/24 dev relay
ip link set relay up

# A message crosses two wires, so it takes 50 ms, give or take 20, and an answer comes in 100.
for loss in 0 1; do
    play_with 25+10 $loss
    shown "four desktops agree, with a round trip of 100 ms, 20 ms of jitter and $loss% loss on each wire"
done
