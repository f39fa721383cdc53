#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "game/languages/languages.hpp"
#include "game/screens/share_address.hpp"
#include "game/screens/your_data.hpp"
#include "modes/words.hpp"

namespace kw {
namespace {

constexpr std::array frame_caps{0, 30, 60, 75, 90, 120, 144, 165, 240, 360, 1000};
constexpr std::array<Size, 7> window_sizes{
    {{640, 360}, {960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}}};

/// The preset after or before a value, which need not be a preset itself.
template <class Presets, class Projection = std::identity>
auto next_preset(const Presets& presets, int value, int by, Projection size = {}) {
    const auto place = by > 0 ? std::ranges::upper_bound(presets, value, {}, size)
                              : std::ranges::lower_bound(presets, value, {}, size);
    const auto index =
        std::clamp<std::ptrdiff_t>(place - presets.begin() - (by > 0 ? 0 : 1), 0, std::ssize(presets) - 1);
    return presets[static_cast<std::size_t>(index)];
}

/// A row whose `change` edits a copy of the settings.
Item setting_item(const Services& services, const Option& option, std::string value,
                  std::function<void(Settings&, int)> change) {
    return {.label = std::string{translated(option.title)},
            .value = std::move(value),
            .help = std::string{option.key == "fullscreen" && services.sessions.is_in_browser()
                                    ? ""
                                    : translated(option.help)},
            .adjust = [&services, change = std::move(change)](int by) {
                Settings settings = services.settings();
                change(settings, by);
                if (settings.show_controls && !services.settings().show_controls) {
                    settings.learned_controls.clear();
                }
                services.profile.change_settings(settings);
            }};
}

std::string off_or_on(bool is_on) {
    return is_on ? tr_in("a choice in Options", "On") : tr_in("a choice in Options", "Off");
}

Item window_size_item(const Services& services) {
    return setting_item(
        services, option("window_width"),
        fmt::format("{} x {}", services.settings().window_width, services.settings().window_height),
        [](Settings& settings, int by) {
            const Size size =
                next_preset(window_sizes, settings.window_width, by, [](Size each) { return each.x; });
            settings.window_width = size.x;
            settings.window_height = size.y;
        });
}

Item frame_cap_item(const Services& services) {
    const int cap = services.settings().frame_cap;
    return setting_item(services, option("frame_cap"),
                        // Translators: a choice of frame cap: as many frames as the display shows.
                        cap == 0 ? tr("The display's rate") : fmt::format("{}", cap),
                        [](Settings& settings, int by) {
                            settings.frame_cap = next_preset(frame_caps, settings.frame_cap, by);
                        });
}

/// The row that adjusts a setting.
Item option_item(const Services& services, std::string_view key) {
    const Option& setting = option(key);
    const double value = setting.get(services.settings());
    if (key == "difficulty") {
        Item item = difficulty_item(services.sessions.difficulty(),
                                    [&services](Difficulty chosen) { services.sessions.choose(chosen); });
        item.help = translated(setting.help);
        return item;
    }
    if (setting.kind == Option::Kind::whole) {
        return key == "frame_cap" ? frame_cap_item(services) : window_size_item(services);
    }
    if (setting.kind == Option::Kind::share) {
        const double steps = setting.most <= 1 && setting.most - setting.least < 1 ? 20 : 10; // In each 100%.
        Item item = setting_item(
            services, setting,
            value == 0 ? off_or_on(false) : std::string{percent_words(std::rint(value * 100) / 100)},
            [&setting, value, steps](Settings& settings, int by) {
                setting.set(settings, std::clamp((std::round(value * steps) + by) / steps, setting.least,
                                                 setting.most));
            });
        item.gauge = (value - setting.least) / (setting.most - setting.least);
        item.set_gauge = [&services, &setting, steps](float share) {
            Settings settings = services.settings();
            const double wanted = std::lerp(setting.least, setting.most, static_cast<double>(share));
            setting.set(settings,
                        std::clamp(std::round(wanted * steps) / steps, setting.least, setting.most));
            const bool changes = settings != services.settings();
            if (changes) {
                services.profile.change_settings(settings);
            }
            return changes;
        };
        return item;
    }
    const bool is_flag = setting.kind == Option::Kind::flag;
    const auto index = static_cast<std::size_t>(value);
    const std::string shown =
        is_flag ? off_or_on(index > 0)
                : std::string{first_capital(translated_in("a choice in Options", setting.choices[index]))};
    return setting_item(
        services, setting, shown,
        [&setting, index, count = is_flag ? 2 : setting.choices.size()](Settings& settings, int by) {
            setting.set(settings, static_cast<double>(cycled(index, by, count)));
        });
}

/// Each language is named in itself, so that someone who cannot read the one in use can find theirs.
Item language_item(const Services& services) {
    const std::string_view name = own_name(language_in_use());
    // Translators: add the English word in brackets, for a player who cannot read the rest.
    return {.label = tr("Language"),
            .value =
                services.settings().language.empty() ? tr("Automatic: {language}", name) : std::string{name},
            .help = tr("A language model made the translations, and no native speaker has read them."),
            .adjust = [&services](int by) {
                std::vector<std::string> choices = language_codes();
                choices.insert(choices.begin(), "");
                Settings settings = services.settings();
                settings.language = next_in(choices, settings.language, by);
                services.profile.change_settings(settings);
            }};
}

/// `name` is in English, since the page may outlast a language.
Page section_page(const Services& services, const char* name, std::string_view keys) {
    Layout layout{services.look, std::string{translated(name)}};
    for (const std::string_view key : split(keys)) {
        const bool is_fixed = key == "text_size" &&
                              static_cast<double>(services.sessions.least_text_size()) >= option(key).most;
        if (!is_fixed) {
            layout.add(option_item(services, key));
        }
    }
    return layout.finish_with_back();
}

} // namespace

Page options_page(const Services& services, Scheme scheme) {
    Layout layout{services.look, tr("Options"), 470};
    std::vector<Item> sections;
    const auto section = [&](const char* name, std::string_view keys, const char* help) {
        sections.push_back({.label = std::string{translated(name)},
                            .help = help,
                            .press = opening_page(section_page, services, name, keys)});
    };
    if (!services.screen.has_fullscreen) {
        section(marked("Picture"), untranslated("quality line_weight damage_numbers frame_times"),
                tr("Quality and lines"));
    } else if (services.sessions.is_in_browser()) {
        section(marked("Picture"), untranslated("fullscreen quality line_weight damage_numbers frame_times"),
                tr("Fullscreen and quality"));
    } else {
        section(marked("Picture"),
                untranslated(
                    "fullscreen window_width vsync frame_cap quality line_weight damage_numbers frame_times"),
                tr("Window, quality and frame rate"));
    }
    section(marked("Sound"), untranslated("master_volume effects_volume music_volume heartbeat_volume"),
            tr("Volumes"));
    sections.push_back({.label = tr("Controls"),
                        .help = tr("Keys, mouse and pads"),
                        .press = opening(controls_screen, services, scheme)});
    section(
        // Translators: a section of Options, about how the ship is steered.
        marked("Handling"),
        untranslated(
            "dead_zone stick_sensitivity point_to_steer aim_assist toggle_thrust toggle_fire toggle_tractor "
            "toggle_map left_handed rumble"),
        tr("Sticks, steering, aim and toggles"));
    section(marked("Accessibility"),
            untranslated("text_size palette shake flashes slow_motion background difficulty autofire "
                         "game_speed show_controls"),
            tr("Text, colours, comfort and aids"));
    if (!services.sessions.is_in_browser()) {
        sections.push_back(page_address_item(services));
    }
    sections.push_back(your_data_item(services));
    if (services.look.has_tall_rows()) {
        layout.grid(sections, 2);
    } else {
        for (const Item& each : sections) {
            layout.add({.label = each.label, .help = each.help, .align = Align::centre, .press = each.press});
        }
    }
    layout.add(language_item(services));
    layout.add(option_item(services, "open_everything"));
    return layout.finish_with_back();
}

} // namespace kw
