# The game behaves in a real window, under a window manager, with a real sound server.
scripts/setup desktop
build_release
program=$PWD/build/release/kirkwood
window_manager=$PWD/scripts/portability/openbox.xml
rm -rf "$work/desktop"
mkdir "$work/desktop"
cd "$work/desktop" || exit

started=()
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
start() {
    "$@" >>log 2>&1 &
    started+=($!)
}

fail() { echo "desktop: $1" >&2 && exit 1; }

# Usage: expect WHAT COMMAND...  Waits up to 20 s for the command to succeed.
expect() {
    for _ in $(seq 200); do
        "${@:2}" >/dev/null 2>&1 && echo "ok: $1" && return
        sleep 0.1
    done
    fail "not so: $1"
}
is() { [ "$("${@:2}")" = "$1" ]; }
not() { ! "$@"; }

start Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset 3>display
expect "there is a display" test -s display
DISPLAY=:$(<display)
export DISPLAY HOME=$PWD XDG_RUNTIME_DIR=$PWD SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled:
unset SDL_VIDEODRIVER WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME
start openbox --config-file "$window_manager"
expect "there is a window manager" wmctrl -m

launch() {
    start "$program" --data-dir data "$@"
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid $game)
    expect "the window has the focus" is "$window" xdotool getactivewindow
    sleep 1
}
quit() { kill "$game" && wait "$game"; }
# Left, top, width and height, without the frame.
bounds() { xwininfo -id "$window" | awk '/Absolute|Width|Height/ { printf "%s%s", gap, $NF; gap = " " }'; }
has_state() { xprop -id "$window" _NET_WM_STATE | grep -q "$1"; }
setting() { grep -qxF "$1" data/settings.toml; }

step "desktop: the window"
launch
read -r left top width height <<<"$(bounds)"
((left >= 0 && top > 0 && left + width <= 1280 && top + height < 680 && width > 1000)) || fail "it does not fit: $(bounds)"
xdotool windowsize "$window" 800 450 windowmove "$window" 100 60 sleep 1
moved=$(bounds)
for _ in 1 2; do
    quit
    launch
    expect "a moved window comes back as it was left" is "$moved" bounds
done

wmctrl -ir "$window" -b add,fullscreen
expect "the window manager's fullscreen is noticed" setting 'fullscreen = true'
xdotool sleep 1 key F11
expect "one F11 leaves it" is "$moved" bounds
xdotool sleep 1 key F11
expect "F11 fills the screen" is "0 0 1280 720" bounds
sleep 1
wmctrl -ir "$window" -b remove,fullscreen
expect "the window manager's leaving it is noticed" setting 'fullscreen = false'
expect "the window is as it was" is "$moved" bounds

sleep 1
wmctrl -ir "$window" -b add,maximized_vert,maximized_horz
sleep 1
quit
launch
expect "a maximised window comes back so" has_state MAXIMIZED
xdotool key F11
expect "F11 fills the screen from there" setting 'fullscreen = true'
sleep 1
quit
launch
xdotool key F11
expect "it is still maximised after fullscreen and a relaunch" has_state MAXIMIZED
quit

printf 'window_width = 640\nwindow_height = 360\nwindow_position = [3000, 100]\n' >data/settings.toml
launch --mode expedition
read -r left top width height <<<"$(bounds)"
((left > 300 && left < 340)) || fail "a place on a screen that has gone is not forgotten: $(bounds)"

step "desktop: the pointer, Escape and the screensaver"
# Playing confines the pointer and pausing frees it, so the pointer also tells which the game is doing.
can_leave() {
    xdotool mousemove --window "$window" 50 50 sleep 0.1 mousemove_relative -- -200 0 sleep 0.1
    eval "$(xdotool getmouselocation --shell)"
    ((X < left))
}
screensaver_is_on() { is on xssstate -s; }
expect "the pointer is confined while it aims" not can_leave
xdotool key Escape
expect "it is freed on pause" can_leave

setxkbmap -option caps:swapescape
caps_lock_key=66
xdotool sleep 1 key $caps_lock_key
expect "the key that the system calls Escape resumes" not can_leave
xset s 2
sleep 4
screensaver_is_on && fail "the screensaver came on during play"
xdotool key $caps_lock_key
expect "and pauses" can_leave
expect "the screensaver comes on during a pause" screensaver_is_on
xdotool key Return sleep 0.5 windowminimize "$window"
expect "and while minimised" screensaver_is_on
xset s off s reset
quit

launch --mode expedition
expect "the pointer is confined" not can_leave
xdotool key $caps_lock_key
expect "Escape is found if it was moved before the launch" can_leave
quit
setxkbmap -option

step "desktop: sound"
start_sound_server() {
    start pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$PWD/pulse-socket"
    server=$!
}
is_heard() { [ "$(timeout 2 parec -d null.monitor --latency-msec=100 | tr -d '\0' | wc -c)" -gt 1000 ]; }
export PULSE_SERVER=unix:$PWD/pulse-socket
SDL_AUDIODRIVER=pulseaudio launch --autopilot
start_sound_server
expect "sound comes with a device that was not there at the launch" is_heard
kill $server && wait $server || true
sleep 1
start_sound_server
expect "sound returns after the server restarts" is_heard
quit

step "desktop: errors with no terminal"
echo nonsense >bad.kwr
has_window() { wmctrl -l | grep -q Kirkwood; }
expect_box() {
    start "$@"
    local status=0
    sleep 2
    expect "there is a message box for ${*: -1}" has_window
    xdotool key Return
    expect "it can be dismissed" not kill -0 $!
    wait $! || status=$?
    [ $status = 1 ] || fail "the exit status is $status"
}
expect_box "$program" bad.kwr
MESA_GL_VERSION_OVERRIDE=3.1 expect_box "$program" --data-dir no-gl
