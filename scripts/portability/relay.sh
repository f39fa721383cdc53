# A public relay as deploy/ makes it, play through it with delay and loss, and scripts/host.
# It leaves what the programs said in build/portability/relay.
scripts/setup relay caddy network
build_release
quietly scripts/build-web
rm -rf "$work/relay"
for part in server delay host; do
    scripts/portability/relay/isolated "$part" "$work/relay/$part"
done
