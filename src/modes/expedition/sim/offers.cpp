#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

constexpr int sector_points = 1000;

/// Makes the offer one of an upgrade that is neither owned nor on offer elsewhere, if there is one.
void stock_upgrade(World& world, Offer& offer) {
    Pool<UpgradeKind, count_of<UpgradeKind>> choices;
    for (const UpgradeKind kind : every<UpgradeKind>()) {
        const bool offered = std::ranges::any_of(world.offers, [&](const Offer& other) {
            return other.ware == Ware::upgrade && other.upgrade == kind;
        });
        if (!offered && std::ranges::count(world.ship.upgrades, kind) == 0) {
            choices.add(kind);
        }
    }
    if (!choices.empty()) {
        offer.ware = Ware::upgrade;
        offer.upgrade = choices[world.rng.next() % choices.size()];
    }
}

void stock_gun(World& world, Offer& offer) {
    // Two in hand and four on offer still leave a choice.
    offer.ware = Ware::gun;
    while (offer.gun == GunKind::pulse || std::ranges::count(world.ship.guns, offer.gun) > 0 ||
           std::ranges::count(world.offers, offer.gun, &Offer::gun) > 0) {
        offer.gun = static_cast<GunKind>(world.rng.next() % count_of<GunKind>);
    }
}

Offer offer_at(World& world, Vec2 offset) {
    return {.id = ++world.last_id,
            .position = slide(world.sector, centre_of(world.chamber().heart), offset, tile_size),
            .chamber = world.here};
}

/// It goes into the hand. What was there goes to the other slot if that is empty, and is lost if not.
void give_gun(Ship& ship, GunKind gun) {
    ship.guns.add(ship.guns[0]);
    ship.guns[0] = gun;
}

std::string_view accept(World& world, const Offer& offer) {
    if (offer.ware == Ware::gun) {
        give_gun(world.ship, offer.gun);
        world.ship.energy = world.rules.energy;
        return world.rules.guns[offer.gun].name;
    }
    if (offer.ware == Ware::upgrade) {
        give_upgrade(world, offer.upgrade);
        return world.rules.upgrades[offer.upgrade].name;
    }
    repair_ship(world, world.rules.cache_repair);
    return "repair";
}

} // namespace

void lay_out_offers(World& world) {
    const bool at_exit = world.chamber().type == ChamberType::exit;
    // Caches add at most three upgrades to those of the exits, or every run would end with all twelve.
    const bool cache_has_upgrade = static_cast<int>(world.ship.upgrades.size()) < world.level + 2;
    for (const int column : {-1, 0, 1}) {
        Offer offer = offer_at(world, {115 * column, column == 0 ? -60 : -35});
        if (at_exit || (column == 0 && cache_has_upgrade)) {
            stock_upgrade(world, offer);
        } else if (column <= 0) {
            stock_gun(world, offer);
        }
        world.offers.add(offer);
    }
}

void give_upgrade(World& world, UpgradeKind kind) {
    const float before = world.full_hull();
    world.ship.upgrades.add(kind);
    apply(world.rules.upgrades[kind], world.ship.stats);
    repair_ship(world, std::max(0.0f, world.full_hull() - before));
}

const Offer* offer_in_reach(const World& world) {
    const Offer* offer = nullptr;
    world.colliders.for_each_met(
        {world.ship.body.position, ship_radius, CollisionLayer::player, {CollisionLayer::trigger}, ship_id},
        {}, [&](const Collider& trigger, float /*share*/) { offer = with_id(world.offers, trigger.owner); });
    return offer;
}

void take_offer(World& world, const Command& command, Events& events) {
    const Offer* offer = command.pressed.has(Action::take) ? offer_in_reach(world) : nullptr;
    if (offer == nullptr) {
        return;
    }
    if (offer->ware == Ware::way_down) {
        world.score += std::int64_t{sector_points} * world.level;
        repair_ship(world, world.rules.sector_repair);
        enter_sector(world, world.level + 1, events);
        return;
    }
    events.add({.kind = event_kind::item_taken,
                .position = offer->position,
                .player = the_player,
                .name = accept(world, *offer)});
    world.offers.remove_if([&](const Offer& other) { return other.chamber == world.here; });
    if (world.chamber().type == ChamberType::exit) {
        Offer way_down = offer_at(world, {0, 65});
        way_down.ware = Ware::way_down;
        world.offers.add(way_down);
    }
}

void gather_cells(World& world, Events& events) {
    constexpr float magnet_reach = 130;
    constexpr float magnet_speed = 420;
    const Vec2 ship = world.ship.body.position;
    if (world.over()) {
        return;
    }
    // Once a fight is won they come from all over the chamber, so that there is no tidying up to do.
    for (RepairCell& cell : world.cells) {
        const bool drawn = glm::distance(ship, cell.body.position) < magnet_reach ||
                           (!world.fight.on && world.chamber().holds(tile_at(cell.body.position)));
        const Vec2 way = in_sight(world.sector, cell.body.position, ship, 4)
                             ? unit(ship - cell.body.position)
                             : world.to_ship.way_from(cell.body.position);
        cell.body.velocity = eased(cell.body.velocity, drawn ? way * magnet_speed : Vec2{}, 0.08f);
        glide(world, cell.body, {cell.body.position, 3, CollisionLayer::pickup, {}, cell.id});
    }
    world.colliders.for_each_met(
        {ship, ship_radius, CollisionLayer::player, {CollisionLayer::pickup}, ship_id}, {},
        [&](const Collider& pickup, float /*share*/) {
            with_id(world.cells, pickup.owner)->taken = true;
            repair_ship(world, world.rules.drop_repair);
            events.add({.kind = event_kind::pickup,
                        .position = ship,
                        .player = the_player,
                        .amount = static_cast<int>(world.rules.drop_repair)});
        });
    world.cells.remove_if([](const RepairCell& cell) { return cell.taken; });
}

} // namespace kw::expedition
