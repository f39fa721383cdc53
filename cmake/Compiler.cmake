set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds once where the source rounds twice, and only some processors have one.
# Forbidding it is what makes the simulation give the same bits everywhere.
if(MSVC)
    # /fp:precise fuses nothing from Visual Studio 2022 on.
    add_compile_options(/fp:precise /utf-8 /permissive- /bigobj /constexpr:steps10000000)
    set(KIRKWOOD_WARNINGS /W4 $<$<BOOL:${KIRKWOOD_STRICT}>:/WX>)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno)
    set(KIRKWOOD_WARNINGS
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wdouble-promotion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${KIRKWOOD_STRICT}>:-Werror>)
endif()

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-subobject-linkage) # It takes each joined file for a header.
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # There g++ assumes which registers an inline function leaves alone, though the linker may keep another
    # file's copy of it. That made a replay diverge.
    add_compile_options(-fno-ipa-ra)
    # It also puts AVX vectors on the stack as if that were aligned for them, which on Windows it is not.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(WIN32)
    # A world is a value, and some are built on the stack, of which Windows gives little unless asked.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack$<COMMA>8388608>)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()

if(KIRKWOOD_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

if(KIRKWOOD_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(KIRKWOOD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(KIRKWOOD_COMPILE_ALONE)
    add_compile_options(-fsyntax-only -w)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
    # There are no objects to link, but a generated source file waits for its target's libraries.
    set(CMAKE_CXX_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E touch <TARGET>")
    set(CMAKE_CXX_LINK_EXECUTABLE "<CMAKE_COMMAND> -E touch <TARGET>")
endif()
