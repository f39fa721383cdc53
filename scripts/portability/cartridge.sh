# The cartridge's own file plays as Pocket does, pixel for pixel, in a small host under qemu. It leaves pictures in
# build/portability/cartridge.
scripts/setup cartridge cross
build_release
source cartridge/flags.sh
folder=$work/cartridge
rm -rf "$folder"
mkdir "$folder"
"${riscv[@]}" -O2 -nostdlib -static -fuse-ld=lld -Wno-unused-command-line-argument cartridge/check/{start.S,host.cpp} cartridge/memory.cpp -o "$folder/host"
mkfifo "$folder/pipe"

# Usage: play ADDRESS ABI_MINOR FRAMES [QEMU_OPTION...]
play() {
    # shellcheck disable=SC2094 # It is a pipe, which joins the two both ways.
    build/release/cartridge-referee build/cartridge/pocket.prg32 "$1" "$2" "$3" "$folder/abi-$2-" <"$folder/pipe" |
        qemu-riscv32 "${@:4}" "$folder/host" >"$folder/pipe"
}

# Usage: expect_refusal REASON CODE
expect_refusal() {
    echo "$2" >"$folder/more.cpp"
    if scripts/build-cartridge "$folder/more.cpp" >"$folder/refusal" 2>&1; then
        echo "This should have been refused: $2" >&2 && exit 1
    fi
    grep -m 1 "$1" "$folder/refusal"
}
expect_refusal 'larger than the 32 KiB' '[[gnu::used, gnu::retain]] char large[30000];'
expect_refusal 'needs relocation' 'int number; [[gnu::used, gnu::retain]] int* pointer = &number;'
expect_refusal 'static constructor' 'volatile int number; int copy = number;'

# Neither address is the one that it was linked for.
scripts/build-cartridge --old-firmware
for address in 0x50000000 0x20001230; do play $address 2 3000; done
scripts/build-cartridge
for address in 0x50000000 0x20001230; do play $address 8 3000; done

# qemu logs a line for each instruction that is within the cartridge.
instructions=$(play 0x50000000 8 100 -singlestep -d exec,nochain -dfilter 0x50000000+0x8000 2>&1 | grep -c ^Trace)
echo "Instructions in a frame, over the first 100 of a game: $((instructions / 102))"
