// The cards of what is on offer.
#include "modes/common/cards.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/words.hpp"

namespace kw::expedition {

namespace {

constexpr float card_width = 264;

constexpr float card_text_size = 9.5f;
constexpr float card_margin = 18;

/// A card's paragraphs, one under another.
struct Writer {
    struct Paragraph {
        Label text;
        Ink ink = Ink::text;
    };

    Pool<Paragraph, 4> paragraphs;

    void operator()(const Label& text, Ink ink) { paragraphs.add({text, ink}); }
};

/// The pair that an upgrade completes or, failing that, the first that it could be half of.
void describe_pair(const World& world, UpgradeKind kind, Writer& write) {
    const std::vector<PairType>& pairs = world.content().pairs;
    std::optional<std::size_t> shown;
    for (std::size_t i = 0; i < pairs.size() && world.ship.copies(kind) == 0; ++i) {
        if (pairs[i].has_half(kind) && (!shown || world.ship.would_complete(pairs[i], kind))) {
            shown = i;
        }
    }
    if (shown && world.ship.would_complete(pairs[*shown], kind)) {
        const PairLook& look = world.rules.looks->pairs[*shown];
        write(Label{"{}: {}", translated(look.title), filled_label(look.text, world.rules.tuning())},
              Ink::accent);
    } else if (shown) {
        write(tr_label("Pairs with {upgrade}",
                       title_in_capitals(look_of(world, pairs[*shown].other_half(kind)))),
              Ink::faint);
    }
}

Label change_words(Decimal before, Decimal after) {
    // Translators: how a figure of the ship will change.
    return tr_label("From {before} to {after}", before, after);
}

void describe_upgrade(const World& world, UpgradeKind kind, Writer& write) {
    const UpgradeType& type = world.type(kind);
    const UpgradeLook& look = look_of(world, kind);
    const StatChange& gain = type.gives[0];
    Stats then = world.ship.stats;
    type.add_to(then);
    const float before = world.ship.stats.values.at(gain.slot);
    const float after = then.values.at(gain.slot);
    write(filled_label(look.text, world.rules.tuning(), std::abs(gain.amount)), Ink::text);
    if (gain.is_factor()) {
        write(tr_label("From {before}% to {after}%", Decimal{100 * before, 0}, Decimal{100 * after, 0}),
              Ink::ship);
    } else if (world.ship.copies(kind) > 0) {
        write(change_words(Decimal{before}, Decimal{after}), Ink::ship);
    }
    if (!type.costs.empty()) {
        write(filled_label(look.price_text, world.rules.tuning(), std::abs(type.costs[0].amount)),
              Ink::flame);
    }
    describe_pair(world, kind, write);
}

float damage_rate(const World& world, GunKind kind) {
    const GunType& gun = world.type(kind);
    return gun.volley.ammo.damage * static_cast<float>(gun.volley.rounds * gun.volley.pellets) /
           gun.interval * world.ship.factor<"damage_dealt">() * world.ship.factor<"fire_rate">();
}

void describe(const World& world, const Offer& offer, Writer& write) {
    const Rules& rules = world.rules;
    const Ship& ship = world.ship;
    switch (offer.ware) {
    case Ware::gun:
        write(filled_label(look_of(world, offer.gun).text, rules.tuning()), Ink::text);
        write(tr_label("Damage: {offered} a second (now {held})", Decimal{damage_rate(world, offer.gun), 0},
                       Decimal{damage_rate(world, ship.guns[0]), 0}),
              Ink::ship);
        if (ship.guns.full()) {
            // Translators: {gun} is the title of a gun, and takes no ending. "Replaces: {gun}" will do.
            return write(tr_label("In place of your {gun}", gun_word(look_of(world, ship.guns[0]))),
                         Ink::flame);
        }
        return write(tr_label("Uses energy; kills refill it"), Ink::flame);
    case Ware::upgrade:
        return describe_upgrade(world, offer.upgrade, write);
    case Ware::repair:
        write(filled_label(marked("Up to {expedition.cache_repair} hull"), rules.tuning()), Ink::text);
        return write(ship.hull >= world.full_hull()
                         ? tr_label("Your hull is already whole")
                         : change_words(Decimal{std::ceil(ship.hull), 0},
                                        Decimal{std::ceil(std::min(world.full_hull(),
                                                                   ship.hull + rules.real<"cache_repair">())),
                                                0}),
                     Ink::ship);
    case Ware::way_down:
        write(filled_label(marked("Full energy, and {expedition.sector_repair} hull"), rules.tuning()),
              Ink::text);
        return write(tr_label("There is no way back"), Ink::flame);
    case Ware::reroll:
        return write(tr_label("New stock, in place of all that is here"), Ink::text);
    case Ware::trial:
        write(tr_label("Win a choice of rare upgrades"), Ink::text);
        return write(tr_label("The doors seal, and elites come"), Ink::flame);
    }
}

/// The height that a card needs beyond the usual, for the lines that it has no room for.
float extra_height(const World& world, const Offer& offer) {
    constexpr int usual_lines = 4;
    Writer write;
    describe(world, offer, write);
    int lines = 0;
    for (const Writer::Paragraph& paragraph : write.paragraphs) {
        lines += count_wrapped_lines(paragraph.text, card_width - card_margin, {card_text_size});
    }
    return line_pitch * card_text_size * static_cast<float>(std::max(0, lines - usual_lines));
}

Label card_title(const World& world, const Offer& offer) {
    if (offer.ware == Ware::way_down) {
        return tr_label("SECTOR {sector}", world.level + 1);
    }
    const Label title = title_of(world, offer);
    // Translators: a card's heading. {gun} is the title of a gun, in capitals. "WEAPON: {gun}" will do.
    return offer.ware == Ware::gun ? tr_label("{gun} GUN", title) : title;
}

void draw_card(const World& world, const Offer& offer, Vec2 top, float height, bool chosen,
               const Scene& scene) {
    const Card card{scene.layer, scene.palette, hanging_from(top, {card_width, height}), chosen ? 1 : 0.75f};
    const Pen pen{scene.palette[offer.ware == Ware::repair ? Ink::repair : Ink::accent] * card.light, 0.85f,
                  0};
    card.draw_back(chosen, Ink::accent);
    draw_sprite(scene.layer, sprite_of(world, offer), top + Vec2{22 - card_width / 2, 18}, 0, 10, pen);

    // Translators: in the corner of a rare upgrade's card, so at most 7 letters.
    const std::string_view rare =
        offer.ware == Ware::upgrade && world.type(offer.upgrade).rare ? tr("RARE") : "";
    const TextStyle rare_style{8, {scene.palette[Ink::ship] * card.light, 0.8f, 0}, Align::right};
    const float side = std::max(38.0f, text_width(rare, rare_style) + 18);
    draw_fitted_text(scene.layer, card_title(world, offer), top + Vec2{0, 18}, {13, pen, Align::centre},
                     {card_width - 2 * side, 25});
    draw_text(scene.layer, rare, top + Vec2{card_width / 2 - 12, 18}, rare_style);

    Writer write;
    describe(world, offer, write);
    float y = 41;
    for (const auto& [text, ink] : write.paragraphs) {
        y = card.write(text, y, scene.palette[ink], card_text_size, card_margin);
    }
}

Label shop_prompt(const World& world, const Offer& offer, std::string_view control) {
    const int price = world.price_of(offer);
    if (price > world.ship.scrap) {
        return tr_n_label("You need {n} more scrap", "You need {n} more scrap", price - world.ship.scrap);
    }
    return tr_label("Press {key} to buy it for {price}", control, price);
}

Label prompt_for(const World& world, const Offer& any, const Offer* in_reach, std::string_view control) {
    const bool can_take = in_reach != nullptr && !control.empty();
    if (any.ware == Ware::trial) {
        return can_take ? tr_label("Press {key} to begin", control) : tr_label("Fly to it, or leave it");
    }
    if (any.ware == Ware::way_down) {
        return can_take ? tr_label("Press {key} to go down", control) : tr_label("Fly to the way down");
    }
    if (world.chamber().type == ChamberType::shop) {
        return can_take ? shop_prompt(world, *in_reach, control) : tr_label("Fly to what you want to buy");
    }
    return can_take ? tr_label("Press {key} to take it, and leave the rest", control)
                    : tr_label("Fly to the one you want");
}

} // namespace

Label title_of(const World& world, const Offer& offer) {
    switch (offer.ware) {
    case Ware::gun:
        return title_in_capitals(look_of(world, offer.gun));
    case Ware::upgrade:
        return title_in_capitals(look_of(world, offer.upgrade));
    case Ware::repair:
        return tr_label("REPAIR");
    case Ware::reroll:
        // Translators: on sale in a shop: new stock, in place of all that it has.
        return tr_label("REROLL");
    case Ware::trial:
        return capitals(tr_in("a chamber on the map", "Trial"));
    case Ware::way_down:
        break;
    }
    return {};
}

const Sprite& sprite_of(const World& world, const Offer& offer) {
    if (offer.ware == Ware::gun) {
        return look_of(world, offer.gun).sprite;
    }
    return offer.ware == Ware::upgrade ? look_of(world, offer.upgrade).sprite : sprite_of(offer.ware);
}

bool shows_cards(const World& world) {
    // From far above, the cards would cover the very things that they describe.
    const Vec2 offset = world.ship.body.position - centre_of(world.chamber().middle);
    return std::ranges::count(world.offers, world.here, &Offer::chamber) > 0 && glm::length(offset) < 290 &&
           offset.y > -125;
}

void draw_cards(const World& world, const HudState& hud, const Scene& scene) {
    if (!shows_cards(world)) {
        return;
    }
    // A shop has too many to show at once, and large text has too little room. Then it is the nearest.
    const Offer* in_reach = offer_in_reach(world);
    const auto gap = [&](const Offer* offer) {
        return glm::distance(offer->position, world.ship.body.position);
    };
    Pool<const Offer*, decltype(world.offers)::capacity> shown;
    for (const Offer& offer : world.offers) {
        if (offer.chamber == world.here) {
            shown.add(&offer);
        }
    }
    if (world.chamber().type == ChamberType::shop || is_narrow(hud.page)) {
        shown = {in_reach != nullptr ? in_reach : std::ranges::min(shown, {}, gap)};
    }
    constexpr float pitch = card_width + 8;
    Vec2 top{(scene.layer.camera.extent.x - pitch * static_cast<float>(shown.size() - 1)) / 2,
             hud.page.y - (is_narrow(hud.page) ? 134.0f : 176.0f)};
    float extra = 0; // Long words make all of the cards taller, toward the top.
    for (const Offer* offer : shown) {
        extra = std::max(extra, extra_height(world, *offer));
    }
    for (const Offer* offer : shown) {
        draw_card(world, *offer, top - Vec2{0, extra}, 104 + extra, offer == in_reach, scene);
        top.x += pitch;
    }
    const Label prompt = prompt_for(world, *shown[0], in_reach, hud.controls[the_player][Action::take]);
    const TextStyle style{
        12, {scene.palette[in_reach != nullptr ? Ink::accent : Ink::text], 0.85f, 0.3f}, Align::centre};
    const float between_plates = hud.page.x - (is_narrow(hud.page) ? 260.0f : 460.0f);
    draw_backed_text(scene.layer, prompt, {hud.page.x / 2, top.y + 119},
                     shrunk_to_fit(prompt, style, between_plates));
}

} // namespace kw::expedition
