#include "engine/audio/recipes.hpp"

#include "engine/core/embedded.hpp"
#include "engine/core/enum_array.hpp"
#include "engine/core/error.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

namespace kw {
namespace {

constexpr EnumArray<Wave, std::string_view> wave_names{{"sine", "triangle", "saw", "square", "noise"}};

[[noreturn]] void refuse(const toml::source_region& where, std::string_view problem) {
    throw Failure(fmt::format("{}: line {}: {}", *where.path, where.begin.line, problem));
}

double read_number(const toml::node& node, double least, double most) {
    const auto value = node.value<double>();
    if (!value || !(*value >= least && *value <= most)) {
        refuse(node.source(), fmt::format("expected a number from {} to {}", least, most));
    }
    return *value;
}

/// One number stands for both.
Glide read_pair(const toml::node& node, double least) {
    const toml::array* pair = node.as_array();
    const bool two = pair != nullptr && pair->size() == 2;
    return {read_number(two ? (*pair)[0] : node, least, 20000),
            read_number(two ? (*pair)[1] : node, least, 20000)};
}

Wave read_wave(const toml::node& node) {
    for (const Wave wave : every<Wave>()) {
        if (node.value<std::string_view>() == wave_names[wave]) {
            return wave;
        }
    }
    refuse(node.source(), "the waves are sine, triangle, saw, square and noise");
}

const toml::table& read_table(const toml::node& node) {
    if (!node.is_table()) {
        refuse(node.source(), "expected a table");
    }
    return *node.as_table();
}

Voice read_voice(const toml::table& table) {
    Voice voice;
    for (const auto& [key, node] : table) {
        if (key == "wave") {
            voice.wave = read_wave(node);
        } else if (key == "pitch") {
            voice.pitch = read_pair(node, 1);
        } else if (key == "cutoff") {
            voice.cutoff = read_pair(node, 1);
        } else if (key == "level") {
            voice.level = read_number(node, 0, 100);
        } else if (key == "start") {
            voice.start = read_number(node, 0, 10);
        } else if (key == "attack") {
            voice.attack = read_number(node, 0.0005, 10);
        } else if (key == "decay") {
            voice.decay = read_number(node, 0.001, 10);
        } else if (key == "vibrato") {
            voice.vibrato_rate = read_pair(node, 0).from;
            voice.vibrato_depth = std::min(read_pair(node, 0).to, 0.9);
        } else {
            refuse(node.source(), fmt::format("a voice has no '{}'", key.str()));
        }
    }
    return voice;
}

Recipe read_recipe(std::string_view name, const toml::table& table) {
    Recipe recipe{.name = std::string{name}};
    for (const auto& [key, node] : table) {
        if (key == "seconds") {
            recipe.seconds = read_number(node, 0.01, 10);
        } else if (key == "peak") {
            recipe.peak = read_number(node, 0, 1);
        } else if (key == "vary") {
            recipe.vary = read_number(node, 0, 0.5);
        } else if (key == "loop") {
            recipe.loop = node.value_or(false);
        } else if (key == "voices" && node.is_array()) {
            for (const toml::node& voice : *node.as_array()) {
                recipe.voices.push_back(read_voice(read_table(voice)));
            }
        } else {
            refuse(node.source(), fmt::format("a sound has no '{}' of this kind", key.str()));
        }
    }
    if (recipe.seconds == 0 || recipe.voices.empty()) {
        refuse(table.source(), fmt::format("{} needs seconds and voices", name));
    }
    return recipe;
}

} // namespace

std::vector<Recipe> parse_recipes(std::string_view text, std::string_view path) {
    try {
        std::vector<Recipe> recipes;
        const toml::table file = toml::parse(text, path);
        for (const auto& [name, node] : file) {
            recipes.push_back(read_recipe(name.str(), read_table(node)));
        }
        return recipes;
    } catch (const toml::parse_error& error) {
        refuse(error.source(), error.description());
    }
}

std::vector<Recipe> built_in_recipes() {
    std::vector<Recipe> all;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with("assets/sounds/")) {
            const std::vector<Recipe> recipes = parse_recipes(file.contents, file.path);
            all.insert(all.end(), recipes.begin(), recipes.end());
        }
    }
    return all;
}

} // namespace kw
