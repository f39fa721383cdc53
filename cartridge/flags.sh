# shellcheck shell=bash disable=SC2034
# For the console's processor, in code that runs at any address. No C library is on the path: libc++ is there only
# for <cstdint>, which names the compiler's own types.
riscv=(clang++-19 --target=riscv32 -march=rv32imc -mabi=ilp32 -mcmodel=medany -mno-relax -msmall-data-limit=0 -fno-jump-tables
    -ffreestanding -nostdlibinc -isystem /usr/lib/llvm-19/include/c++/v1 -D_LIBCPP_HAS_NO_THREADS
    -std=c++20 -Os -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections -Wall -Isrc -Icartridge)
