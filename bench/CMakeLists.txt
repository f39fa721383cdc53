add_executable(kirkwood-bench main.cpp)
target_compile_options(kirkwood-bench PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-bench PRIVATE kirkwood_replay kirkwood_platform)
