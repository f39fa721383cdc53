set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds once where the source rounds twice, and only some processors have one.
# Forbidding it is what makes the simulation give the same bits everywhere.
if(MSVC)
    add_compile_options(/fp:precise /utf-8 /permissive-)
    set(KIRKWOOD_WARNINGS /W4 $<$<BOOL:${KIRKWOOD_STRICT}>:/WX>)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno)
    set(KIRKWOOD_WARNINGS
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wdouble-promotion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${KIRKWOOD_STRICT}>:-Werror>)
endif()

if(KIRKWOOD_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

if(KIRKWOOD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
