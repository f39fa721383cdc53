#include "modes/stage/stage_view.hpp"

#include "engine/draw/stamp.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/crossing/view/draw.hpp"
#include "modes/stage/fields.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw {
namespace {

using staging::StagedWorld;

constexpr Vec2 middle_of_stage = stage_size / 2.0f;

/// A hash of all that the rules, the backdrop and the edges of the field are made from.
std::uint64_t terms_of(const Stage& stage) {
    Hasher hasher;
    hasher.add(stage.rules, stage.records_digest, stage.walled, std::string_view{stage.backdrop});
    for (const auto& [name, value] : stage.constants) {
        hasher.add(std::string_view{name}, value);
    }
    for (std::size_t player = 0; player < stage.players(); ++player) {
        hasher.add(std::string_view{stage.things[player].kind});
    }
    return hasher.value();
}

/// The stage with nothing on it but its ships.
Stage emptied(const Stage& stage) {
    return {
        .rules = stage.rules,
        .walled = stage.walled,
        .backdrop = stage.backdrop,
        .things = {stage.things.begin(), stage.things.begin() + static_cast<std::ptrdiff_t>(stage.players())},
        .constants = stage.constants,
        .own_records = stage.own_records};
}

/// Only the ship of `player` is drawn. With none, no ship is.
void hide_ships(crossing::World& world, std::optional<std::size_t> player = {}) {
    world.lives = 0;
    for (crossing::Ship& ship : world.ships) {
        ship.alive = ship.player == player;
    }
}

void step_unharmed(StagedWorld& staged, Events& events) {
    for (crossing::Ship& ship : staged.world.ships) {
        ship.safety = 2;
    }
    events.clear();
    step(staged, Commands{}, events);
}

} // namespace

struct StageView::Parts {
    Parts(const Tuning& base_tuning, const Look& look, const Stage& stage)
        : terms(terms_of(stage)), base(base_tuning), empty(emptied(stage)), rules(rules_of(empty)),
          presentation(look, crossing::space.field, stage_ticks_per_second), field(set(empty, rules)) {
        events.clear();
        present(field, events, presentation);
        presentation.begin_tick();
        hide_ships(field.world);
        empty.walled = false;
    }

    crossing::Rules rules_of(const Stage& stage) const {
        return crossing::read_rules(tuning_for(stage, base.under_rules(stage.rules)));
    }

    StagedWorld set(const Stage& stage, const crossing::Rules& by) {
        events.clear();
        return staging::set_stage(std::make_shared<const Stage>(stage), by, stage.players(), events);
    }

    const Layer& field_layer_of(const StagedWorld& staged) {
        scratch.clear();
        staging::draw(staged, {presentation.effects}, scratch);
        return scratch.field;
    }

    /// The field's picture, with this body at the origin and pointing along +x.
    Layer picture_round(const StagedWorld& staged, const Body& body) {
        Layer picture;
        stamp(field_layer_of(staged), {.origin = body.position, .angle = -body.angle}, picture);
        return picture;
    }

    Layer ship_picture(const Thing& start, std::size_t player) {
        Stage stage = empty;
        stage.things.assign(player + 1, start);
        stage.things.back().place = middle_of_stage;
        StagedWorld staged = set(stage, rules_of(stage));
        hide_ships(staged.world, player);
        return picture_round(staged, staged.world.ships[player].body);
    }

    /// The game itself makes it, in an empty world, and lets it grow its limbs.
    Layer member_picture(staging::Placement member, std::size_t variant) {
        Stage stage = empty;
        stage.things = {default_thing(Sort::start)};
        stage.things.front().place = {};
        StagedWorld staged = set(stage, rules);
        member.body = {middle_of_stage};
        const auto layout = std::make_shared<staging::Layout>(*staged.layout);
        layout->placements = {member};
        staged.layout = layout;
        staged.arrivals.resize(1);
        crossing::World& world = staged.world;
        world.last_id += static_cast<EntityId>(variant);
        send_arrivals(staged, events);
        for (int tick = 0; tick < 3 && member.sort == Sort::enemy; ++tick) {
            step_unharmed(staged, events);
            std::ranges::for_each(world.enemies, [](crossing::Enemy& enemy) { enemy.spawn_warning = 0; });
            std::ranges::for_each(world.rocks, [](crossing::Rock& rock) { rock.spawn_warning = 0; });
        }
        hide_ships(world);
        return picture_round(staged, world.enemies.empty() ? member.body : world.enemies[0].body);
    }

    const Layer& picture_of(const Thing& thing, std::size_t variant, auto make) {
        Hasher hasher;
        hasher.add(thing.sort, std::string_view{thing.kind}, thing.size, thing.role, std::uint64_t{variant});
        for (const std::string_view upgrade : thing.upgrades) {
            hasher.add(upgrade);
        }
        const auto found = pictures.find(hasher.value());
        return found != pictures.end() ? found->second
                                       : pictures.emplace(hasher.value(), make()).first->second;
    }

    std::uint64_t terms;
    const Tuning& base;
    Stage empty;
    crossing::Rules rules;
    Events events{};
    Presentation presentation;
    StagedWorld field; ///< The empty field.
    Frame scratch;
    std::map<std::uint64_t, Layer> pictures;
    bool numbers_gates = false;

    std::vector<StagedWorld> snapshots; ///< The forecast at even intervals, from its first tick.
    std::optional<StagedWorld> moment;
};

StageView::StageView(const Tuning& base, const Look& look, const Stage& stage) : base_(base), look_(look) {
    follow(stage, true);
}

StageView::~StageView() = default;

void StageView::follow(const Stage& stage, bool afresh) {
    if (afresh || parts_->terms != terms_of(stage)) {
        parts_ = std::make_unique<Parts>(base_, look_, stage);
    }
    parts_->numbers_gates = stage.goal == Goal::gates && !stage.any_order;
    parts_->snapshots.clear();
    parts_->moment.reset();
}

std::vector<Disc> StageView::discs_of(const Thing& thing) const {
    if (thing.sort == Sort::start) {
        return {{thing.place, 31}};
    }
    const crossing::Rules& rules = parts_->rules;
    std::vector<Disc> discs;
    for (const staging::Placement& member : staging::placements_of(thing, rules)) {
        Disc& disc = discs.emplace_back(Disc{member.body.position, 9});
        if (member.sort == Sort::rock) {
            disc.radius = rules.rock_radii.at(static_cast<std::size_t>(member.size - 1));
        } else if (member.sort == Sort::enemy) {
            disc.radius = rules.content->enemies[member.enemy].shape.reach;
        }
    }
    return discs;
}

void StageView::draw_field(Frame& frame) const {
    frame.clear();
    staging::draw(parts_->field, {parts_->presentation.effects}, frame);
}

void StageView::draw(const Thing& thing, std::size_t number, Layer& layer) const {
    Parts& parts = *parts_;
    if (thing.is_fixture()) {
        crossing::FixtureType type = staging::fixture_type_of(thing);
        const bool is_numbered =
            thing.sort == Sort::portal || (thing.sort == Sort::gate && parts.numbers_gates);
        type.number = is_numbered ? static_cast<int>(number) + 1 : 0;
        const View view{parts.presentation.effects};
        draw_fixture({parts.field.world, view, layer}, crossing::new_fixture(type));
    } else if (thing.sort == Sort::start) {
        stamp(parts.picture_of(thing, number, [&] { return parts.ship_picture(thing, number); }),
              {.place = thing.place, .angle = radians(thing.angle)}, layer);
    } else {
        constexpr std::size_t rock_outlines = 5;
        for (const staging::Placement& member : staging::placements_of(thing, parts.rules)) {
            const std::size_t variant = thing.sort == Sort::rock ? number++ % rock_outlines : 0;
            stamp(parts.picture_of(thing, variant, [&] { return parts.member_picture(member, variant); }),
                  {.place = member.body.position, .angle = member.body.angle}, layer);
        }
    }
}

bool StageView::forecast(const Stage& stage, float seconds) {
    constexpr int interval = 5 * stage_ticks_per_second;
    constexpr std::size_t most_snapshots = 24;
    Parts& parts = *parts_;
    if (parts.snapshots.empty()) {
        parts.snapshots.push_back(parts.set(stage, parts.rules));
    }
    const int wanted = crossing::space.ticks(seconds);
    const StagedWorld& nearest =
        parts.snapshots[std::min(static_cast<std::size_t>(wanted / interval), parts.snapshots.size() - 1)];
    if (!parts.moment || parts.moment->world.tick > wanted || parts.moment->world.tick < nearest.world.tick) {
        parts.moment = nearest;
    }
    // A tick's cost is roughly that of the things in it, and this is a few milliseconds' worth.
    crossing::World& world = parts.moment->world;
    for (std::size_t work = 0; world.tick < wanted && work < 60'000;
         work +=
         10 + world.rocks.size() + world.enemies.size() + world.fixtures.size() + stage.things.size() / 20) {
        step_unharmed(*parts.moment, parts.events);
        if (parts.snapshots.size() < most_snapshots &&
            world.tick == interval * static_cast<int>(parts.snapshots.size())) {
            parts.snapshots.push_back(*parts.moment);
        }
    }
    return world.tick == wanted;
}

void StageView::draw_forecast(Layer& layer) const {
    if (parts_->moment) {
        const Layer& field = parts_->field_layer_of(*parts_->moment);
        layer.fills.insert(layer.fills.end(), field.fills.begin(), field.fills.end());
        layer.segments.insert(layer.segments.end(), field.segments.begin(), field.segments.end());
    }
}

} // namespace kw
