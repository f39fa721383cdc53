// All text here stays English: it names the parts of a file, for whoever is typing the file.
#include "modes/stage/stock.hpp"

#include "engine/core/embedded.hpp"
#include "engine/data/fields.hpp"

#include <fmt/format.h>

#include <mutex>

namespace kw {
namespace {

std::string path_of_stock(std::string_view name) {
    return fmt::format("assets/stages/{}.toml", name);
}

std::vector<StageSet> read_sets(std::string_view path) {
    const toml::table file = parse_typed_file(decode_file(std::string{embedded(path)}, path), path);
    std::vector<StageSet> sets;
    for (const toml::node& node : read_list(Fields{file, "the list of stages", "sets"}.need("sets"))) {
        const Fields fields{node, "a set", "title stages"};
        StageSet& set = sets.emplace_back(StageSet{std::string{read_text(fields.need("title"))}, {}});
        for (const toml::node& name : read_list(fields.need("stages"))) {
            set.names.emplace_back(read_text(name));
        }
    }
    return sets;
}

std::vector<std::string_view> names_in_sets(std::span<const StageSet> sets) {
    std::vector<std::string_view> names;
    for (const StageSet& set : sets) {
        names.insert(names.end(), set.names.begin(), set.names.end());
    }
    return names;
}

std::vector<std::string_view> all_stock_names() {
    std::vector<std::string_view> names = stock_trial_names();
    std::ranges::copy(stock_arena_names(), std::back_inserter(names));
    return names;
}

} // namespace

std::span<const StageSet> trial_sets() {
    static const std::vector<StageSet> sets = read_sets(path_of_stock("trials"));
    return sets;
}

std::vector<std::string_view> stock_trial_names() {
    return names_in_sets(trial_sets());
}

std::vector<std::string_view> stock_arena_names() {
    static const std::vector<StageSet> sets = read_sets(path_of_stock("arenas"));
    return names_in_sets(sets);
}

SharedStage stock_stage(std::string_view name) {
    static std::mutex mutex; // Replays, which carry stages, are read in the background.
    static std::map<std::string, SharedStage, std::less<>> read;
    if (std::ranges::count(all_stock_names(), name) == 0) {
        return nullptr;
    }
    const std::scoped_lock lock{mutex};
    SharedStage& kept = read[std::string{name}];
    if (!kept) {
        const std::string path = path_of_stock(name);
        Stage stage = *read_stage(std::string{embedded(path)}, path);
        stage.name = name;
        kept = std::make_shared<const Stage>(std::move(stage));
    }
    return kept;
}

SharedStage recognised(SharedStage stage) {
    for (const std::string_view name : all_stock_names()) {
        if (embedded(path_of_stock(name)) == stage->text) {
            return stock_stage(name);
        }
    }
    return stage;
}

} // namespace kw
