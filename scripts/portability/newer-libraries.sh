# The suite passes with conda-forge's newest of every library and of CMake, built by its newest GCC and clang, and
# each file compiles alone. One of the two has an edited config.hpp, whose replays a stock build plays.
# Remove build/portability/newest to renew them.
build_release
libraries=(fmt sdl2 glew glm libhwy catch2 cli11 nlohmann_json tomlplusplus utfcpp libpng zlib mosquitto)
conda_prefix newest gxx clangxx cmake ninja "${libraries[@]}" libgl-devel libopengl-devel libegl-devel
newest=$work/newest
# conda-forge has no libqrencode, so that one is the system's.
ln -sf /usr/include/qrencode.h "$newest/include"
ln -sf /usr/lib/*/libqrencode.so* "$newest/lib"
for package in gxx clangxx cmake sdl3 "${libraries[@]}"; do basename "$newest/conda-meta/$package"-[0-9]*.json .json; done | xargs

edited=$work/edited
rm -rf "$edited" # A file that has since moved would be compiled twice.
mkdir -p "$edited"
git ls-files -z | xargs -0 cp --parents --preserve=timestamps --target-directory "$edited"
sed -E -i 's/("arcade.lives",)[^,]+/\1 1/; s/("arcade.turn_rate",)[^,]+/\1 9/; s/("look.line_width",)[^,]+/\1 4/
           s/("expedition.hull",)[^,]+/\1 50/; s/("belt.rocks",)[^,]+/\1 900/' "$edited/src/config.hpp"

# Usage: check_compiler COMPILER SOURCE
check_compiler() {
    step "newer-libraries: $1"
    local build=$work/newest-$1
    PATH=$newest/bin:$PATH quietly cmake -S "$2" -B "$build" -G Ninja "-DCMAKE_CXX_COMPILER=$newest/bin/$1" "-DCMAKE_PREFIX_PATH=$newest" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON \
        "-DCMAKE_EXE_LINKER_FLAGS=-L$newest/lib -Wl,-rpath,$newest/lib"
    quietly "$newest/bin/cmake" --build "$build"
    [ "$(ldd "$build/kirkwood" | grep -cE "lib(SDL2-|GLEW|fmt).*$newest")" = 3 ]
    # conda-forge's EGL looks for drivers only in its own prefix, and Mesa is the system's.
    __EGL_VENDOR_LIBRARY_DIRS=/usr/share/glvnd/egl_vendor.d "$newest/bin/ctest" --test-dir "$build" --parallel "$(nproc)" --timeout 300 \
        --output-on-failure | grep -vE 'Start +[0-9]+:| Passed '
}
check_compiler g++ "$PWD"
check_compiler clang++ "$edited"

"$work/newest-clang++/kirkwood" run --ticks 0 | grep '"lives":1,'
"$work/newest-clang++/kirkwood" run --autopilot --record "$work/edited.kwr"
build/release/kirkwood replay "$work/edited.kwr" --verify

# Both compilers read the same library headers, so one is enough to find a missing include.
step "newer-libraries: each file alone"
PATH=$newest/bin:$PATH quietly scripts/compile-alone "$work/newest-alone" "-DCMAKE_CXX_COMPILER=$newest/bin/g++" "-DCMAKE_PREFIX_PATH=$newest" \
    -DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON
