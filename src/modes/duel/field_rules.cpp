#include "modes/duel/field_rules.hpp"

#include "engine/core/find.hpp"
#include "modes/crossing/view/looks.hpp"

#include <fmt/format.h>

namespace kw::duel {

crossing::Rules field_rules(Tuning field, const Tuning& own, const Content& content, const Stage& arena) {
    for (const Constant& constant : own.group("duel")) {
        const std::string name{constant.key.substr(constant.key.find('.') + 1)};
        if (const std::string key = fmt::format("crossing.{}", name);
            !constant.of_record && field.has(key) && !arena.constants.contains(name)) {
            field.set(key, constant.value);
        }
    }
    field.set("crossing.first_upgrade", 0);
    crossing::Rules rules = crossing::read_rules(field);
    const crossing::Content& stock = *rules.content;
    auto duel_content = std::make_shared<const crossing::Content>(content_for_duel(stock, content));
    crossing::Looks looks = *rules.looks;
    looks.upgrades = {crossing::read_upgrade_looks(RecordReader{own, "duel"})};
    looks.pairs.clear();
    looks.ships.clear();
    for (const ShipTerms& ship : content.ships) {
        looks.ships.push_back(rules.looks->ships.at(index_in(stock.ships, ship.name, &Record::name)));
    }
    rules.content = std::move(duel_content);
    rules.looks = std::make_shared<const crossing::Looks>(std::move(looks));
    return rules;
}

Match new_match(const StartOptions& options, Events& events) {
    const Stage& arena = *options.stage;
    if (const std::optional<std::string> reason = why_no_duel(arena, options.players)) {
        throw Failure(*reason);
    }
    const Tuning own = options.tuning.under_rules(options.rules);
    const Content content{RecordReader{own, "duel"}};
    return start(options.stage, field_rules(options.tuning, own, content, arena), Rules{own}, content,
                 options.seed, options.players, events);
}

} // namespace kw::duel
