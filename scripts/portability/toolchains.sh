# The fixture replays give the same hashes with other compilers, flags and processors.
scripts/setup game cross

# Usage: check_toolchain NAME RUNNER CMAKE_ARGUMENT...
check_toolchain() {
    local name=$1 runner=$2
    shift 2
    step "toolchains: $name"
    quietly cmake -S . -B "$work/$name" -G Ninja -DKIRKWOOD_GAME=OFF -DKIRKWOOD_STRICT=ON -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@"
    quietly cmake --build "$work/$name" --target kirkwood-verify
    "$runner" "$work/$name/kirkwood-verify" tests/fixtures/format-*/*.kwr | tee "$work/$name.txt"
    diff "$work/gcc-O0.txt" "$work/$name.txt"
}

# From the machine's own package sources, without changing its apt state.
fetch_arm64_libraries() {
    local folder=$work/arm64-libraries
    [ -d "$folder/usr" ] && return
    mkdir -p "$folder/lists/partial" "$folder/cache"
    touch "$folder/status"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::State::Status=$folder/status" -o "Dir::Cache=$folder/cache")
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" download zlib1g-dev libhwy-dev 'libhwy1*' &&
        printf '%s\n' ./*.deb | xargs -I {} dpkg-deb -x {} .)
}

check_toolchain gcc-O0 env -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
check_toolchain gcc-native env -DCMAKE_CXX_FLAGS=-march=native
check_toolchain clang-libc++ env -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++
fetch_arm64_libraries
arm64=$work/arm64-libraries/usr
host=/usr/lib/$(g++ -print-multiarch)/cmake # Only the headers of its fmt and toml++ are used.
on_arm64() { qemu-aarch64 -L /usr/aarch64-linux-gnu -cpu "${cpu:-cortex-a72}" "$@"; } # It has NEON, and no SVE.
check_toolchain arm64 on_arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ "-Dfmt_DIR=$host/fmt" "-Dtomlplusplus_DIR=$host/tomlplusplus" \
    "-Dhwy_DIR=$arm64/lib/aarch64-linux-gnu/cmake/hwy" \
    "-DZLIB_LIBRARY=$arm64/lib/aarch64-linux-gnu/libz.a" "-DZLIB_INCLUDE_DIR=$arm64/include"
cpu=max on_arm64 "$work/arm64/kirkwood-verify" tests/fixtures/format-*/*.kwr | diff "$work/gcc-O0.txt" -

step "toolchains: the release build, on an x86-64 with nothing beyond SSE2"
build_release
qemu-x86_64 -cpu qemu64 build/release/kirkwood-verify tests/fixtures/format-*/*.kwr | diff "$work/gcc-O0.txt" -
