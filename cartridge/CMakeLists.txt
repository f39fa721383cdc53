# scripts/build-cartridge makes the cartridge itself. Its files are compiled here too, though not linked, so that the
# warnings and the linter see them.
add_library(cartridge-sources OBJECT cartridge.cpp memory.cpp print_rules.cpp check/host.cpp)
set_target_properties(cartridge-sources PROPERTIES UNITY_BUILD OFF)
add_executable(cartridge-referee check/referee.cpp)

foreach(target IN ITEMS cartridge-sources cartridge-referee)
    target_include_directories(${target} PRIVATE . "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${target} PRIVATE ${KIRKWOOD_WARNINGS})
endforeach()
target_link_libraries(cartridge-referee PRIVATE kirkwood_run ZLIB::ZLIB)
