# Every source file compiles for arm64 macOS. Nothing can be linked against its frameworks here, or run.
scripts/setup game tests windows
conda_prefix tools zig actionlint
"$work/tools/bin/actionlint"

# SDL's own headers, since Debian's are configured for Linux.
scripts/fetch-sources build/sources libsdl2
mkdir -p "$work/macos/include"
ln -sfn /usr/include/{glm,fmt,hwy,CLI,nlohmann,toml++,utf8,utf8.h,catch2,GL,png.h,pngconf.h,pnglibconf.h,qrencode.h,mosquitto.h,mqtt_protocol.h,zlib.h,zconf.h} "$work/macos/include"

# The two _LIBCPP macros make iterators classes and not pointers, as they are with MSVC.
compile() {
    "$1/tools/bin/zig" c++ -target aarch64-macos -std=c++20 -O0 -g0 -fno-sanitize=undefined -Wall -Werror -Wno-nullability-completeness \
        -Isrc -Itests -Itools -isystem "$1/macos/include" -isystem build/sources/libsdl2/include -DGLEW_NO_GLU -DSDL_MAIN_HANDLED \
        -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_{ARRAY,STRING_VIEW} -DKIRKWOOD_{VERSION,PROGRAM,TESTS_DIR,FAILURES_DIR}='""' -c "$2" -o "$2.o"
}
export -f compile

# Sixteen files to a unit, by folder, since most of the time goes on library headers.
rm -f "$work"/macos/*.cpp
git ls-files '*.cpp' ':!*/browser/*' ':!cartridge' | awk -v out="$work/macos" -v root="$PWD" '{
    split($0, part, "/")
    group = part[1] != "src" ? part[1] : part[2] ~ /engine|game/ ? part[3] : part[2]
    unit = /main\.cpp|triangle\.cpp|^tools/ ? "alone-" NR : group "-" int((count[group]++) / 16)
    printf "#include \"%s/%s\"\n", root, $0 >(out "/" unit ".cpp")
}'
export ZIG_GLOBAL_CACHE_DIR=$work/macos/cache ZIG_LOCAL_CACHE_DIR=$work/macos/cache
printf '%s\0' "$work"/macos/*.cpp | xargs -0 -n 1 -P "$(nproc)" bash -c 'compile "$@"' compile "$work"
