add_executable(kirkwood-bench
    main.cpp belt.cpp crossing.cpp crossing_cheats.cpp crossing_cost.cpp crossing_runs.cpp
    duel.cpp duel_matches.cpp duel_tactics.cpp expedition.cpp
    frame.cpp launch.cpp loop.cpp medals.cpp menus.cpp modes.cpp online.cpp physics.cpp retry.cpp sound.cpp)
add_dependencies(kirkwood-bench kirkwood kirkwood-triangle)
target_compile_options(kirkwood-bench PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-bench PRIVATE kirkwood_app kirkwood_table CLI11::CLI11 hwy::hwy nlohmann_json::nlohmann_json)

# The peer for physics. The game never links it, and without it that column is empty.
find_package(box2d 2.4 QUIET)
if(box2d_FOUND AND box2d_VERSION VERSION_LESS 3)
    target_compile_definitions(kirkwood-bench PRIVATE KIRKWOOD_BOX2D)
    target_link_libraries(kirkwood-bench PRIVATE box2d::box2d)
endif()

add_executable(kirkwood-triangle triangle.cpp)
target_compile_definitions(kirkwood-triangle PRIVATE GLEW_NO_GLU SDL_MAIN_HANDLED)
target_link_libraries(kirkwood-triangle PRIVATE SDL2::SDL2 GLEW::GLEW OpenGL::GL)
