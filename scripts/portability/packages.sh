# The .deb and the .tar.gz install, and play and verify a replay from another folder.
scripts/setup packages
build_release
rm -rf "$work/packages"
quietly cpack --config build/release/CPackConfig.cmake -B "$work/packages"
fixture=$PWD/tests/fixtures/format-1/belt.kwr
cd "$work/packages" || exit

play_and_verify() {
    SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy "$1" --mode expedition --autopilot --quit-after 1 --data-dir data | grep '"frames"'
    "$1" run --autopilot --record mine.kwr --screenshot mine.png >recorded.json
    "$1" replay mine.kwr --verify | diff recorded.json -
    "$1" "$fixture" --verify
}

tar -xzf kirkwood-*.tar.gz
play_and_verify kirkwood-*/bin/kirkwood

dpkg-deb --field kirkwood_*.deb Depends | grep libmosquitto
quietly apt-get install -y --reinstall ./kirkwood_*.deb
trap 'quietly apt-get remove -y kirkwood' EXIT
play_and_verify /usr/bin/kirkwood
desktop-file-validate /usr/share/applications/games.kirkwood.Kirkwood.desktop
grep 'application/x-kirkwood-replay:\*.kwr' /usr/share/mime/globs
# Its one complaint may be that the project has no home page.
appstreamcli validate --no-net /usr/share/metainfo/games.kirkwood.Kirkwood.metainfo.xml >appstream.txt || grep url-homepage-missing appstream.txt
[ "$(grep -E '^[EW]:' appstream.txt | grep -vc url-homepage-missing)" = 0 ] || { cat appstream.txt && exit 1; }

# The man page is sound, and has every option.
MANWIDTH=200 man --warnings -l kirkwood-*/share/man/man6/kirkwood.6 >manual.txt 2>manual-warnings.txt
diff /dev/null manual-warnings.txt
for option in $(for command in play run replay tuning; do kirkwood "$command" --help; done | grep -oE -- '--[a-z-]+' | sort -u); do
    grep -qe "$option" manual.txt || { echo "The man page lacks $option." >&2 && exit 1; }
done

step "packages: a packager's variables are obeyed"
quietly cmake -S "$OLDPWD" -B packager -G Ninja -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_INSTALL_BINDIR=games \
    -DCMAKE_INSTALL_DOCDIR=share/doc/packages/kw -DCMAKE_INSTALL_MANDIR=man -DCMAKE_INSTALL_DATAROOTDIR=data -DCMAKE_SKIP_RPATH=ON
test ! -e packager/tests
cp "$OLDPWD/build/release/kirkwood" packager # It is the same program, so it need not be built again.
DESTDIR=$PWD/staged quietly cmake --install packager
ls staged/usr/{games/kirkwood,share/doc/packages/kw/README.md,man/man6/kirkwood.6,data/applications/*.desktop}
test ! -e staged/usr/data/doc
