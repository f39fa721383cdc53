# The tests tagged [soak] at their full length, and then at a fiftieth of it under the sanitizers, with the slow tests.
build_release
# Usage: soak PROGRAM TESTS. Each test is a process of its own, one to a core.
soak() {
    # Catch2 takes a comma for "or", and its exit status here is the number of tests.
    { "$1" --list-test-names-only "$2" || true; } | sed 's/,/\\,/g' | grep . |
        xargs -d '\n' -n 1 -P "$(nproc)" "$1" --durations yes
}
soak build/release/kirkwood-tests '[soak]'

step "soak: under ASan and UBSan"
quietly cmake --preset sanitize
quietly cmake --build --preset sanitize --target kirkwood-tests
# The slow test of the constants is left out, since at this length the soak's is the same.
KIRKWOOD_SOAK_DIVISOR=50 soak build/sanitize/kirkwood-tests '[soak],[slow]~Every constant*'
