# The README's two commands work on a Debian 13 that has only git, in a clone of HEAD whose path has spaces. Its
# Mesa is not the one that made the goldens.
scripts/setup packages
root=$(mktemp -d)
# The mounts end with their namespace, before this runs.
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

# shellcheck disable=SC2016 # These are apt's variables.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
proxy=
eval "$(apt-config shell proxy Acquire::http::Proxy)"
quietly env ${proxy:+"http_proxy=$proxy"} debootstrap --variant=minbase --include=git trixie "$root" "$mirror"
apt-config dump Acquire::http Acquire::https >"$root/etc/apt/apt.conf.d/reach-the-mirror"
git clone --quiet --bare --no-local . "$root/srv/kirkwood.git"

cat >"$root/check" <<'END'
set -eu
mkdir "/my games"
cd "/my games"
git clone --quiet file:///srv/kirkwood.git
cd kirkwood
scripts/play run --autopilot --screenshot last.png
SDL_VIDEODRIVER=offscreen scripts/play --quit-after 1
scripts/test
END
# shellcheck disable=SC2016 # The inner shell expands it.
quietly unshare --mount sh -c 'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    chroot "$0" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin sh /check' "$root"
test -s "$root/my games/kirkwood/last.png"
