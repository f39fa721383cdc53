# The tests tagged [soak] at their full length, and then at a fiftieth of it under the sanitizers, with the slow tests.
build_release
# Usage: soak PROGRAM. Each test is a process of its own, one to a core.
soak() {
    # Catch2 takes a comma for "or", and its exit status here is the number of tests.
    { "$1" --list-test-names-only '[soak]' || true; } | sed 's/,/\\,/g' | grep . |
        xargs -d '\n' -n 1 -P "$(nproc)" "$1" --durations yes
}
soak build/release/kirkwood-tests

step "soak: under ASan and UBSan"
quietly cmake --preset sanitize
quietly cmake --build --preset sanitize --target kirkwood-tests
KIRKWOOD_SOAK_DIVISOR=50 soak build/sanitize/kirkwood-tests
quietly ctest --preset sanitize --parallel 2 --label-regex slow --timeout 3600
