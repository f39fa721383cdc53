// The entry point in a browser. The page has the loop, and calls these: see web/src/game.ts.
#include "app/address.hpp"
#include "app/app.hpp"
#include "app/browser/inspection.hpp"
#include "app/browser/page_transport.hpp"
#include "app/reports.hpp"
#include "engine/audio/dsp/block.hpp"
#include "engine/core/language.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/platform/browser/page.hpp"
#include "engine/platform/browser/page_executor.hpp"
#include "engine/sim/script.hpp"
#include "game/online/rollback_cost.hpp"
#include "game/replay/format.hpp"
#include "game/store/parcel_files.hpp"
#include "game/ui/shown_words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace {

kw::PageExecutor executor;
std::unique_ptr<kw::App> app;
std::string page; ///< The page's address. It is empty for a page from a disk.
std::string text; ///< On its way to the page, or from it.

/// Whatever goes wrong becomes a message. False if it has.
bool attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        page_say(error.what());
        return false;
    }
}

void start(bool reloaded) {
    const nlohmann::json given = nlohmann::json::parse(text);
    page = given.at("page").get<std::string>();
    const auto read_address = [&] {
        return kw::read_address(given.at("parameters").get<kw::Parameters>(),
                                given.at("fragment").get<std::string>(), page);
    };
    kw::Address address = read_address();
    address.options.data_dir = "/kirkwood";
    kw::Launch launch = kw::launch_for(address);
    launch.is_reload = reloaded;
    launch.connect = [](const kw::Login& login) { return std::make_unique<kw::PageTransport>(login); };
    app = std::make_unique<kw::App>(address.options, launch, executor);
    app->open_speaker();
    if (!address.stage_link.empty()) {
        app->add_event(kw::DropEvent{.text = address.stage_link});
    }
    if (!address.note.empty() || !address.complaint.empty()) {
        address = read_address(); // Only now is the player's language known.
    }
    if (!address.note.empty()) {
        app->profile().folder.report(address.note);
    }
    if (!address.complaint.empty()) {
        page_say(address.complaint.c_str());
    }
}

void run_tasks(const kw::PlatformTasks& tasks) {
    if (tasks.download) {
        const std::string bytes = kw::encode_replay(*tasks.download);
        page_download((kw::new_run_name(*tasks.download) + ".kwr").c_str(), bytes.data(), bytes.size());
    }
    if (tasks.link) {
        page_offer_link(kw::query_for(*tasks.link).c_str());
    }
    if (tasks.pick_replay || tasks.pick_archive) {
        page_pick_file(tasks.pick_archive);
    }
    if (tasks.download_text) {
        const auto& [name, contents] = *tasks.download_text;
        page_download(name.c_str(), contents.data(), contents.size());
    }
    if (tasks.copy) {
        page_copy(tasks.copy->c_str());
    }
    if (tasks.paste) {
        page_paste();
    }
}

} // namespace

/// Room for the text that the next call takes.
KIRKWOOD_EXPORT(make_room) char* make_room(std::size_t size) {
    text.resize(size);
    return text.data();
}

/// The text is the address, as JSON: its `parameters` as pairs, its `fragment`, and the `page` without
/// either. The tab must have the data folder.
KIRKWOOD_EXPORT(start_game) bool start_game(bool reloaded) {
    executor.run([&] { attempt([&] { start(reloaded); }); });
    return app != nullptr;
}

KIRKWOOD_EXPORT(run_frame) bool run_frame() {
    return attempt([] { run_tasks(app->frame(kw::wall_time())); });
}

/// `after_failure` says that the browser did not keep what the last jobs wrote.
KIRKWOOD_EXPORT(run_jobs) void run_jobs(bool after_failure) {
    executor.run([&] {
        if (after_failure && app) {
            attempt([] { app->profile().save_again(); });
        }
    });
}

/// For when the page has covered the game, or uncovered it.
KIRKWOOD_EXPORT(set_covered) void set_covered(bool covered) {
    app->add_event(covered ? kw::WindowEvent::hidden : kw::WindowEvent::shown);
}

KIRKWOOD_EXPORT(is_in_flight) bool is_in_flight() {
    return app->frontend().is_in_flight();
}

KIRKWOOD_EXPORT(is_editing) bool is_editing() {
    const kw::Menu* const menu = app->frontend().menu();
    return menu != nullptr && menu->page().name == kw::untranslated("Editor");
}

KIRKWOOD_EXPORT(is_at_first_menu) bool is_at_first_menu() {
    return app->frontend().is_at_first_menu();
}

KIRKWOOD_EXPORT(is_muted) bool is_muted() {
    return app->profile().settings().master_volume == 0;
}

/// Whether any player flies a ship with this key, which is a USB usage number.
KIRKWOOD_EXPORT(is_flight_key) bool is_flight_key(int key) {
    const kw::Bindings& bindings = app->profile().settings().bindings;
    return std::ranges::any_of(bindings.table.values, [key](const auto& roles) {
        const auto has_key = [key](const kw::Slots& slots) {
            return std::ranges::count(slots, kw::Control{static_cast<kw::Key>(key)}) > 0;
        };
        return std::ranges::any_of(roles.values, has_key) && !has_key(roles[kw::Role::pause]) &&
               !has_key(roles[kw::Role::restart]);
    });
}

/// The text is JSON pairs: a key's USB usage number, and the code point that the key types.
KIRKWOOD_EXPORT(set_key_labels) void set_key_labels() {
    kw::LayoutEvent layout;
    for (const auto& [key, character] : nlohmann::json::parse(text).get<std::vector<std::pair<int, int>>>()) {
        layout.characters.emplace_back(static_cast<kw::Key>(key), static_cast<char32_t>(character));
    }
    app->add_event(layout);
}

/// A canvas is blank once it has been resized.
KIRKWOOD_EXPORT(redraw) void redraw() {
    app->add_event(kw::WindowEvent::changed);
}

KIRKWOOD_EXPORT(renew_renderer) bool renew_renderer() {
    return attempt([] { app->renew_renderer(); });
}

KIRKWOOD_EXPORT(largest_file) std::size_t largest_file() {
    return std::max(kw::largest_run_bytes, kw::largest_archive_bytes);
}

KIRKWOOD_EXPORT(samples_per_second) int samples_per_second() {
    return kw::sample_rate;
}

/// The text is the name of a file that the page has written. Unless it `is_archive`, that says what it is.
KIRKWOOD_EXPORT(open_file) void open_file(bool is_archive) {
    attempt([is_archive, path = kw::path_of(text)] {
        if (is_archive || kw::is_archive_name(path)) {
            app->frontend().receive_data([&] { return kw::load_import(path); });
        } else if (kw::is_parcel_name(path)) {
            app->frontend().receive([&] { return kw::load_parcel(path); });
        } else {
            app->watch(kw::load_replay(path));
        }
    });
}

/// The text is what was dropped on the page, or a link's fragment.
KIRKWOOD_EXPORT(drop_text) void drop_text() {
    app->add_event(kw::DropEvent{.text = text});
}

KIRKWOOD_EXPORT(paste_text) void paste_text() {
    app->add_event(kw::PasteEvent{text});
}

KIRKWOOD_EXPORT(relay_connected) void relay_connected(kw::PageTransport* transport) {
    transport->add(kw::Connected{});
}

/// The text is the detail.
KIRKWOOD_EXPORT(relay_disconnected) void relay_disconnected(kw::PageTransport* transport, int cause) {
    transport->add(kw::Disconnected{static_cast<kw::Disconnected::Cause>(cause), text});
}

/// The text is the message's bytes.
KIRKWOOD_EXPORT(relay_message) void relay_message(kw::PageTransport* transport) {
    transport->add(text);
}

/// For a page that is going. It says goodbye to the room, and after it there may be no frame.
KIRKWOOD_EXPORT(close_game) void close_game() {
    attempt([] { app->frontend().close(); });
}

/// What follows the page's address in a link that comes back to the room. It is empty unless the player has
/// got into one.
KIRKWOOD_EXPORT(describe_room_link) const char* describe_room_link() {
    const kw::Room* const room = app->frontend().room();
    text = room != nullptr &&
                   (room->phase() == kw::Room::Phase::seated || room->phase() == kw::Room::Phase::waiting)
               ? kw::link_back_to(*room, page)
               : "";
    return text.c_str();
}

/// Whether a room has turned out to have another version of the game.
KIRKWOOD_EXPORT(has_met_other_version) bool has_met_other_version() {
    const kw::Room* const room = app->frontend().room();
    const std::optional<kw::Trouble> trouble = room != nullptr ? room->trouble() : std::nullopt;
    return trouble && trouble->kind == kw::Trouble::Kind::version;
}

/// The code of the language in use, such as "pt_BR".
KIRKWOOD_EXPORT(language_code) const char* language_code() {
    return kw::language_in_use().code().c_str();
}

KIRKWOOD_EXPORT(describe_room) const char* describe_room() {
    text = kw::room_json(app->frontend());
    return text.c_str();
}

KIRKWOOD_EXPORT(describe_run) const char* describe_run() {
    const kw::Frontend& frontend = app->frontend();
    text = frontend.describe_run(
        [&](const kw::Run& run) { return kw::summary_json(run, {}, frontend.online_figures()); });
    return text.c_str();
}

KIRKWOOD_EXPORT(describe_screen) const char* describe_screen() {
    text = kw::screen_json(*app);
    return text.c_str();
}

/// The text is the words to look for.
KIRKWOOD_EXPORT(shows_text) bool shows_text() {
    kw::Frame frame;
    app->frontend().draw(frame);
    return kw::trimmed(text).empty() || kw::shows_words(frame, text);
}

/// The text is as for `open_file`. Gives the summary, or null if the replay does not verify.
KIRKWOOD_EXPORT(check_replay) const char* check_replay(int last_tick, int quality) {
    const auto check = [&] {
        text = kw::play_and_draw(kw::load_replay(kw::path_of(text)), last_tick,
                                 static_cast<kw::Quality>(quality), app->window().surface());
    };
    return attempt(check) ? text.c_str() : nullptr;
}

/// The text is as for `open_file`. Gives milliseconds, or 0 if the replay cannot be played.
KIRKWOOD_EXPORT(time_rollbacks) double time_rollbacks(int first_tick, int ticks_again) {
    kw::Time slowest{};
    attempt([&] {
        slowest = kw::slowest_rollback(kw::load_replay(kw::path_of(text)), first_tick, ticks_again,
                                       kw::steady_time);
    });
    return 1000 * kw::seconds_in(slowest);
}
