// The compiler calls these two by itself, and there is no C library to have them.
using Count = decltype(sizeof 0);

extern "C" void* memcpy(void* to, const void* from, Count count) {
    for (Count i = 0; i < count; ++i) {
        static_cast<char*>(to)[i] = static_cast<const char*>(from)[i];
    }
    return to;
}

extern "C" void* memset(void* to, int value, Count count) {
    for (Count i = 0; i < count; ++i) {
        static_cast<char*>(to)[i] = static_cast<char>(value);
    }
    return to;
}
