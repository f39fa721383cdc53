#include "engine/draw/hud_parts.hpp"
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

/// The measures of the plates, in units of the page.
struct Plates {
    float edge;      ///< Gap from the edge of the page to a plate.
    float padding;   ///< Gap from the side of a plate to what it holds.
    float row;       ///< Distance from one line of small print to the next.
    float headline;  ///< The height of the score's figures.
    float heading;   ///< The height of the sector's number, and of the name of the gun in hand.
    int gauge_cells; ///< Cells in the meters of the hull and the energy.
    int wait_cells;  ///< Cells in the meters of the dash and the parry.
    int boss_cells;  ///< Cells in the meter of a boss's hull.
    Vec2 map;        ///< The size of the small map.
    std::size_t upgrades_across = 10;

    float margin() const { return edge + padding; }
};

constexpr Plates roomy{12, 12, 17, 18, 13, 20, 8, 55, {126, 74}};

/// A boss's room fills the page but for a strip at each side, which these plates keep to.
constexpr Plates slim{12, 12, 17, 18, 13, 9, 8, 55, {126, 74}, 7};

/// Large text magnifies the page. The small print grows with it, and the rest shrinks to hide no more of the
/// field than before.
constexpr Plates tight{4, 6, 13, 12, 9.5f, 8, 5, 30, {84, 49}};

TextStyle small_print(Colour colour, Align align = Align::left) {
    return {9, {colour, 0.75f, 0}, align, 1.3f};
}

float meter_width(int cells) {
    return 6 * static_cast<float>(cells);
}

/// The width of the widest of some titles in small print.
float widest_title(std::initializer_list<std::string_view> titles) {
    float widest = 0;
    for (const std::string_view title : titles) {
        widest = std::max(widest, text_width(title, small_print({})));
    }
    return widest;
}

/// The width that a boss's name takes in its plate.
float boss_name_width(const World& world, const Enemy& boss) {
    return std::max(56.0f, widest_title({capitals(translated(look_of(world, boss.kind).name))}) + 10);
}

float boss_plate_width(const World& world, const Enemy& boss, const Plates& plates) {
    return boss_name_width(world, boss) + meter_width(plates.boss_cells) + 1.4f * plates.padding;
}

/// The score, the hull, the energy and the scrap. It returns the height of the plate's foot.
float draw_ship_plate(const World& world, const Plates& plates, float left, const Scene& scene) {
    const Rules& rules = world.rules;
    // Translators: the ship's health. This title and the next two are in the HUD, so keep them short.
    const std::string_view hull = tr("HULL");
    const std::string_view energy = tr("ENERGY");
    // Translators: scrap metal, which is money in the shops.
    const std::string_view scrap = tr("SCRAP");
    const float title_width = std::max(62.0f, widest_title({hull, energy, scrap}) + 8);
    const Ship& ship = world.ship;
    const Palette& palette = scene.palette;
    const float value_x = title_width + meter_width(plates.gauge_cells) + 0.7f * plates.padding;
    const float value_size = std::min(11.0f, plates.heading);
    const Label widest{"{:.0f}", std::max({world.full_hull(), rules.real<"energy">(), 100.0f})};
    const Label score{"{}", Thousands{scene.effects.score.shown(world.score)}};
    const TextStyle score_style{plates.headline, {palette[Ink::text], 1, 0.7f}};
    const float width = std::max(value_x + text_width(widest, {value_size}), text_width(score, score_style));

    Vec2 place{left + plates.padding, plates.margin() + plates.headline / 2 - 1};
    const float first_row = place.y + plates.headline / 2 + plates.row - 2;
    const float foot =
        first_row + plates.row * (rules.more_upgrades ? 2.0f : 1.0f) + 5 + 0.65f * plates.padding;
    draw_plate(scene.layer, {{left, plates.edge}, {place.x + width + plates.padding, foot}},
               palette[Ink::rock]);
    draw_text(scene.layer, score, place, score_style);

    place.y = first_row;
    const auto draw_gauge = [&](std::string_view title, float value, float full, Colour colour) {
        draw_text(scene.layer, title, place, small_print(colour * 0.85f));
        draw_meter(scene.layer, place + Vec2{title_width, 0}, plates.gauge_cells,
                   value / std::max(full, 1.0f), colour);
        draw_text(scene.layer, Label{"{:.0f}", std::ceil(value)}, place + Vec2{value_x, 0},
                  {value_size, {colour, 0.85f, 0.3f}});
        place.y += plates.row;
    };
    draw_gauge(hull, ship.hull, world.full_hull(),
               is_failing(world) ? palette[Ink::danger] * (0.7f + 0.3f * scene.pulse(1.5f))
                                 : palette[Ink::ship]);
    draw_gauge(energy, std::floor(ship.energy), rules.real<"energy">(), palette[Ink::accent]);
    if (rules.more_upgrades) {
        draw_text(scene.layer, scrap, place, small_print(palette[Ink::ore] * 0.85f));
        draw_text(scene.layer, Label{"{}", ship.scrap}, place + Vec2{title_width, 0},
                  {value_size, {palette[Ink::ore], 0.85f, 0.3f}});
    }
    return foot;
}

/// The waits for the dash and the parry, in a plate whose bottom right is `corner`.
void draw_waits(const World& world, const Plates& plates, Vec2 corner, const Scene& scene) {
    const float meter = meter_width(plates.wait_cells);
    const std::string_view dash = tr("DASH");
    const std::string_view parry = tr("PARRY");
    const float title_width = std::max(58.0f, widest_title({dash, parry}) + 12);
    const Vec2 size{meter + title_width + 1.2f * plates.padding, plates.row + 9 + 1.8f * plates.padding};
    draw_plate(scene.layer, {corner - size, corner}, scene.palette[Ink::rock]);
    Vec2 place = corner - Vec2{plates.padding + meter, (size.y + plates.row) / 2};
    const auto draw_wait = [&](std::string_view title, int wait, int full) {
        const Colour colour = scene.palette[wait == 0 ? Ink::ship : Ink::faint];
        draw_text(scene.layer, title, place - Vec2{6, 0}, small_print(colour * 0.85f, Align::right));
        draw_meter(scene.layer, place, plates.wait_cells, 1 - ratio(wait, std::max(full, 1)), colour);
        place.y += plates.row;
    };
    draw_wait(dash, world.ship.dash_wait, world.dash_recharge());
    draw_wait(parry, world.ship.parry_wait, world.parry_recharge());
}

/// The sector's number and the small map, in a plate whose right side is at `right`.
void draw_sector_plate(const World& world, const Plates& plates, float right, const HudState& hud,
                       const Scene& scene) {
    const Vec2 heading{right - plates.padding, plates.margin() + plates.heading / 2 - 2};
    const Vec2 map_corner{heading.x - plates.map.x, heading.y + plates.heading + 1};
    const float foot = map_corner.y + (hud.map_open ? 2 : plates.map.y + plates.padding + 2);
    draw_plate(scene.layer, {{map_corner.x - plates.padding + 2, plates.edge}, {right, foot}},
               scene.palette[Ink::rock]);
    const Label sector = tr_label("SECTOR {sector}", world.level);
    const TextStyle style{plates.heading, {scene.palette[Ink::text] * 0.8f, 0.85f, 0.5f}, Align::right, 1.2f};
    draw_text(scene.layer, sector, heading, shrunk_to_fit(sector, style, plates.map.x));
    if (!hud.map_open) {
        draw_map(world, {map_corner, map_corner + plates.map}, scene);
        draw_text(scene.layer, hud.hint(hud.map_control), {map_corner.x + 2, foot - 10},
                  small_print(scene.palette[Ink::faint] * 0.8f));
    }
}

void draw_guns(const World& world, const Plates& plates, float left, const HudState& hud,
               const Scene& scene) {
    const std::string_view swap = hud.hint(hud.controls[the_player][Action::swap]);
    const float icon = plates.heading - 1;
    const float half_height = icon + 0.4f * plates.padding;
    Vec2 place{left + plates.padding + icon, hud.bottom() - plates.edge - half_height};
    Rect plate{{left, place.y}, place + half_height};
    const Enemy* const boss = world.boss();
    const float free_side = (hud.page.x - (boss != nullptr ? boss_plate_width(world, *boss, plates) : 0)) / 2;
    const float room = free_side - plates.margin() - 2 * icon - 1.5f * plates.padding - 8;
    for (const GunKind kind : world.ship.guns) {
        const bool in_hand = kind == world.ship.guns[0];
        const bool spent = world.ship.energy < world.energy_cost(kind);
        const Colour colour = in_hand && !spent ? scene.palette[Ink::shot] : scene.palette[Ink::faint];
        const Label title = title_in_capitals(look_of(world, kind));
        const Label words{"{}{}{}", spent ? tr_label("{gun} (no energy)", title) : title, in_hand ? "" : "  ",
                          in_hand ? "" : swap};
        const Pen pen{colour, 0.85f, 0.2f};
        const TextStyle style = in_hand ? shrunk_to_fit(words, {plates.heading, pen}, room)
                                        : TextStyle{std::min(10.0f, plates.heading - 1), pen};
        const Vec2 text = place + Vec2{icon + 4 + plates.padding / 2, 0};
        draw_sprite(scene.layer, look_of(world, kind).sprite, place, 0, in_hand ? icon : icon * 2 / 3,
                    {colour, 0.85f, 0.3f});
        draw_text(scene.layer, words, text, style);
        plate.min.y = place.y - half_height;
        plate.max.x = std::max(plate.max.x, text.x + text_width(words, style) + plates.padding + 4);
        place.y -= 2 * icon;
    }
    draw_plate(scene.layer, plate, scene.palette[Ink::rock]);
}

/// Rows of icons, one for each kind. With the map open, they are a list with their names.
void draw_upgrades(const World& world, Vec2 corner, std::size_t in_a_row, bool named, const Scene& scene) {
    const Ship& ship = world.ship;
    Pool<UpgradeKind, most_upgrades> kinds;
    for (const UpgradeKind kind : ship.upgrades) {
        if (std::ranges::count(kinds, kind) == 0) {
            kinds.add(kind);
        }
    }
    const Vec2 first = corner + Vec2{roomy.padding + 6, 15};
    const float pitch =
        named ? std::min(24.0f, (scene.layer.camera.extent.y - 200) / static_cast<float>(kinds.size() + 1))
              : 24;
    const auto place_of = [&](std::size_t i) {
        return first + pitch * (named ? Vec2{0, i} : Vec2{i % in_a_row, i / in_a_row});
    };
    if (!kinds.empty()) {
        const Vec2 last =
            glm::max(place_of(kinds.size() - 1), place_of(std::min(kinds.size(), in_a_row) - 1));
        draw_plate(scene.layer, {first - Vec2{18, 15}, last + Vec2{named ? 150 : 18, 15}},
                   scene.palette[Ink::rock]);
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const UpgradeLook& look = look_of(world, kinds[i]);
        const bool revives =
            world.type(kinds[i]).gives[0].slot == most_factors + slot_of<power_group, "revival">;
        const bool used_up = revives && !ship.has<"revival">();
        const Colour colour = used_up ? scene.palette[Ink::faint] * 0.5f : scene.palette[Ink::accent] * 0.9f;
        draw_sprite(scene.layer, look.sprite, place_of(i), 0, 0.35f * pitch, {colour, 0.75f, 0});
        if (named) {
            draw_fitted_text(scene.layer, title_in_capitals(look), place_of(i) + Vec2{20, 0},
                             small_print(colour), {124, pitch - 4});
        }
        if (const int copies = ship.copies(kinds[i]); copies > 1) {
            draw_text(scene.layer, Label{"{}", copies}, place_of(i) + Vec2{8, 7},
                      {6.5f, {scene.palette[Ink::text], 0.75f, 0}});
        }
    }
}

void draw_boss_hull(const World& world, const Enemy& boss, const Plates& plates, float bottom,
                    const Scene& scene) {
    const float name_width = boss_name_width(world, boss);
    const bool core = world.type(boss).attack->has_shield;
    const EnemyLook& look = look_of(world, boss.kind);
    const Colour colour =
        scene.palette[(core ? !world.core.shielded : boss.idle_ticks > 0) ? Ink::accent : look.ink];
    const Vec2 half{boss_plate_width(world, boss, plates) / 2, 6.5f + plates.padding / 2};
    const Vec2 centre{scene.layer.camera.extent.x / 2, bottom - plates.edge - half.y};
    const Vec2 left = centre + Vec2{(name_width - meter_width(plates.boss_cells)) / 2, 0};
    draw_plate(scene.layer, {centre - half, centre + half}, colour);
    draw_text(scene.layer, capitals(translated(look.name)), left - Vec2{8, 0},
              small_print(colour, Align::right));
    const int parts = core ? core_phases : 1;
    const int cells = plates.boss_cells / parts; // The last of each part is the gap before the next.
    const float parts_left = boss.hull / world.type(boss).hull * static_cast<float>(parts);
    for (int part = 0; part < parts; ++part) {
        draw_meter(scene.layer, left + Vec2{meter_width(cells * part), 0}, cells - 1,
                   parts_left - static_cast<float>(part), colour);
    }
}

} // namespace

bool is_in_boss_room(const World& world) {
    return world.fight.on && world.chamber().objective == Objective::boss;
}

void draw_hud(const World& world, const HudState& hud, const Scene& scene) {
    const bool large_text = is_narrow(hud.page);
    const Plates& usual = is_in_boss_room(world) ? slim : roomy;
    const Plates& plates = large_text ? tight : usual;
    const float left = std::max(plates.edge, hud.left() + 4);
    const float foot = draw_ship_plate(world, plates, left, scene);
    if (!large_text) { // The upgrades would hide too much of the field. The pause page has them.
        draw_upgrades(world, {left, foot + 4}, plates.upgrades_across, hud.map_open, scene);
    }
    draw_guns(world, plates, left, hud, scene);

    const float right = std::min(hud.page.x - plates.edge, hud.right() - 4);
    draw_waits(world, plates, {right, hud.bottom() - plates.edge}, scene);
    draw_sector_plate(world, plates, right, hud, scene);
    if (const Enemy* boss = world.boss()) {
        draw_boss_hull(world, *boss, plates, hud.bottom(), scene);
    }
}

} // namespace kw::expedition
