#include "app/stage_option.hpp"

#include "app/option_values.hpp"
#include "engine/core/text.hpp"
#include "game/run/stage_setup.hpp"
#include "game/share/link.hpp"
#include "game/store/parcel_files.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// It lists the stages of the mode that was asked for, or else all.
[[noreturn]] void refuse_stage_name(std::string_view typed, const Options& options) {
    const Mode& mode = *options.setup.mode;
    std::vector<std::string_view> names = mode.versus ? stock_arena_names() : stock_trial_names();
    if (!options.mode_given) {
        std::ranges::copy(stock_arena_names(), std::back_inserter(names));
    }
    const std::optional<std::string_view> guess = closest(lowered(typed), names);
    throw UsageError(fmt::format("there is no stage or file {}; {}the stock {} are {}", quote(typed),
                                 guess ? fmt::format("did you mean {}? In all ", *guess) : "",
                                 mode.versus ? "arenas" : "stages", fmt::join(names, ", ")));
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
            refuse_stage_name(typed, options);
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

/// Throws UsageError if the stage is not for the mode and the players that were asked for.
void check_stage_fits(const Options& options, const Stage& stage) {
    const Setup& setup = options.setup;
    if (setup.mode != &mode_for(stage)) {
        throw UsageError(
            stage.is_arena()
                ? fmt::format("--stage: {} is an arena, and no trial; use --mode duel", quote(stage.title))
                : fmt::format("--stage: {} is a trial, and no arena; use --mode trials, or an arena from "
                              "'kirkwood list --mode duel'",
                              quote(stage.title)));
    }
    if (!stage.is_arena() && options.players_given && setup.players != stage.players()) {
        throw UsageError(
            fmt::format("--players: this stage is for {}", count_words(stage.players(), "player")));
    }
}

} // namespace

void choose_stage(Options& options) {
    Setup& setup = options.setup;
    if (std::error_code ignored;
        options.verb == Options::Verb::edit && options.stage_file && exists(*options.stage_file, ignored)) {
        read_draft(read_stage_bytes(*options.stage_file), name_of(*options.stage_file));
    }
    if (options.stage && options.mode_given && !setup.mode->has_stages()) {
        throw UsageError(
            fmt::format("--stage: {} has no stages; use --mode trials or --mode duel", setup.mode->name));
    }
    if (options.stage) {
        const SharedStage stage = options.parcel.emplace(find_parcel(*options.stage, options)).stage;
        if (!std::exchange(options.mode_given, true)) {
            setup.mode = &mode_for(*stage);
        }
        check_stage_fits(options, *stage);
        if (options.autopilot && !stage->is_arena() && !stage->proof) {
            options.warnings.emplace_back("this stage has no proof, so Crossing's autopilot flew it");
        }
        setup.choose(stage);
    }
    if (setup.mode->has_trials()) {
        check_no_terms_are_given(options);
    }
}

} // namespace kw
