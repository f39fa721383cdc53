# The tests tagged [soak] at their full length, and then at a fiftieth of it under the sanitizers, with the slow tests.
build_release
build/release/kirkwood-tests '[soak]'

step "soak: under ASan and UBSan"
quietly cmake --preset sanitize
quietly cmake --build --preset sanitize --target kirkwood-tests
KIRKWOOD_SOAK_DIVISOR=50 build/sanitize/kirkwood-tests '[soak]'
quietly ctest --preset sanitize --parallel 2 --label-regex slow
