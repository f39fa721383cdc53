# The tests that use threads under ThreadSanitizer, and the suite under ASan and UBSan, with assertions. The soak
# check runs its slow tests so.
scripts/setup game tests
quietly scripts/test-threads
quietly cmake --preset sanitize
quietly cmake --build --preset sanitize
quietly ctest --preset sanitize --parallel 2 --label-exclude 'gl|slow'
# Mesa keeps memory to the end and is unloaded by then, so its leaks cannot be told from ours.
ASAN_OPTIONS=detect_leaks=0 quietly ctest --preset sanitize --parallel 2 --label-regex gl
