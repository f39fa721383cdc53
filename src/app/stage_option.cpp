#include "app/stage_option.hpp"

#include "engine/core/text.hpp"
#include "game/share/link.hpp"
#include "game/store/parcel_files.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

[[noreturn]] void refuse_stage_name(std::string_view typed) {
    const std::vector<std::string_view> names = stock_trial_names();
    const std::optional<std::string_view> guess = closest(lowered(typed), names);
    throw UsageError(fmt::format("there is no stage or file {}; {}the stock stages are {}", quote(typed),
                                 guess ? fmt::format("did you mean {}? In all ", *guess) : "",
                                 fmt::join(names, ", ")));
}

/// A stock name comes before a file of the same name, which ./ chooses.
Parcel find_parcel(std::string_view typed, Options& options) {
    if (SharedStage stock = stock_stage(lowered(trimmed(typed)))) {
        return {std::move(stock)};
    }
    const Path path = path_of(typed);
    if (std::error_code ignored; typed != "-" && !exists(path, ignored)) {
        if (looks_like_link(typed)) {
            return parcel_in(std::string{typed}, "the stage");
        }
        if (typed.find_first_of("./\\") == std::string_view::npos) {
            refuse_stage_name(typed);
        }
    }
    options.stage_file = path;
    return load_parcel(path);
}

/// The stage has its own terms, in place of these.
void check_no_terms_are_given(const Options& options) {
    for (const auto& [given, name] : {std::pair{!options.ships.empty(), "--ship"},
                                      {!options.upgrades.empty(), "--upgrade"},
                                      {options.danger.has_value(), "--danger"}}) {
        if (given) {
            throw UsageError(fmt::format("{}: in {} the stage decides that; 'kirkwood edit' makes your own",
                                         name, options.setup.mode->name));
        }
    }
}

} // namespace

void choose_stage(Options& options) {
    Setup& setup = options.setup;
    if (std::error_code ignored;
        options.verb == Options::Verb::edit && options.stage_file && exists(*options.stage_file, ignored)) {
        read_draft(read_stage_bytes(*options.stage_file), name_of(*options.stage_file));
    }
    if (options.stage && !std::exchange(options.mode_given, true)) {
        setup.mode = &find_mode("trials");
    }
    if (setup.mode->has_stages()) {
        check_no_terms_are_given(options);
    } else if (options.stage) {
        throw UsageError(fmt::format("--stage: {} has no stages; use --mode trials", setup.mode->name));
    }
    if (!options.stage) {
        return;
    }
    const SharedStage stage = options.parcel.emplace(find_parcel(*options.stage, options)).stage;
    if (options.players_given && setup.players != stage->players()) {
        throw UsageError(fmt::format("--players: this stage is for {}",
                                     count_words(static_cast<int>(stage->players()), "player")));
    }
    if (options.autopilot && !stage->proof) {
        options.warnings.emplace_back("this stage has no proof, so Crossing's autopilot flew it");
    }
    setup.choose(stage);
}

} // namespace kw
