# Pocket builds for a 32-bit RISC-V microcontroller, and needs no library.
scripts/setup cross

# No C library is on the path: libc++ is there only for <cstdint>, which names the compiler's own types.
for source in src/modes/pocket/chip/*.cpp; do
    clang++-19 --target=riscv32 -march=rv32imc -ffreestanding -nostdlibinc -isystem /usr/lib/llvm-19/include/c++/v1 \
        -D_LIBCPP_HAS_NO_THREADS -std=c++20 -Os -fno-exceptions -fno-rtti -Wall -Werror -Isrc -c "$source" -o "$work/rv32-$(basename "$source").o"
done
ld.lld-19 --relocatable "$work"/rv32-*.o -o "$work/pocket.o"
llvm-size-19 "$work/pocket.o"
# With no floating-point unit, a float would show here as a library routine, as would the heap.
llvm-nm-19 --undefined-only --just-symbol-name "$work/pocket.o" >"$work/pocket-needs.txt"
if grep -vxE 'memcpy|memset' "$work/pocket-needs.txt"; then
    echo "Pocket needs the routines above, which a microcontroller may not have." >&2
    exit 1
fi
