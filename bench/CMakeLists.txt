add_executable(kirkwood-bench main.cpp balance.cpp modes.cpp)
target_compile_options(kirkwood-bench PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-bench PRIVATE kirkwood_app CLI11::CLI11 nlohmann_json::nlohmann_json)
