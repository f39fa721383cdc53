# The suite passes on sdl2-compat, GLEW 2.3 and Catch2 3, as current distributions have, and with an edited
# config.hpp, whose replays a stock build plays.
build_release
conda_prefix newer sdl2 sdl2_mixer glew catch2
for package in sdl2 sdl3 glew catch2; do basename "$work/newer/conda-meta/$package"-[0-9]*.json .json; done

edited=$work/edited
mkdir -p "$edited"
git ls-files -z | xargs -0 cp --parents --preserve=timestamps --target-directory "$edited"
sed -E -i 's/("arcade.lives",)[^,]+/\1 1/; s/("arcade.turn_rate",)[^,]+/\1 9/; s/("look.line_width",)[^,]+/\1 4/
           s/("expedition.hull",)[^,]+/\1 50/; s/("belt.rocks",)[^,]+/\1 900/' "$edited/src/config.hpp"
quietly cmake -S "$edited" -B "$edited/build" -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 \
    -D{SDL2,SDL2_mixer,GLEW,Catch2}_ROOT="$work/newer" "-DCMAKE_EXE_LINKER_FLAGS=-L$work/newer/lib -Wl,-rpath,$work/newer/lib"
quietly cmake --build "$edited/build"
ldd "$edited/build/kirkwood" | grep -E "lib(SDL2-|GLEW).*$work/newer"
ctest --test-dir "$edited/build" --parallel "$(nproc)" --timeout 300 --output-on-failure | grep -vE 'Start +[0-9]+:| Passed '

"$edited/build/kirkwood" run --ticks 0 | grep '"lives":1,'
"$edited/build/kirkwood" run --autopilot --record "$work/edited.kwr"
build/release/kirkwood replay "$work/edited.kwr" --verify
