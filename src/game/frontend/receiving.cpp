// What comes from outside the game: a paste, a link, or a file or text that is dropped on the window.
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "game/frontend/frontend.hpp"
#include "game/screens/stage_screens.hpp"
#include "game/screens/together/screens.hpp"
#include "game/screens/your_data.hpp"
#include "game/share/link.hpp"
#include "game/store/parcel_files.hpp"

namespace kw {
namespace {

/// The room has not answered, or it has nobody else in it, as when a mistyped link has opened it.
bool is_nothing_to_lose(const Room& room, std::string_view next_code) {
    return room.phase() != Room::Phase::seated ||
           (next_code != room.code() && std::ranges::count(room.seats(), Seat::remote, &RoomSeat::seat) == 0);
}

} // namespace

bool Frontend::asks_to_paste(const ButtonEvent& event) {
    // These are USB usage numbers: both Ctrl keys, both Cmd keys, and V.
    constexpr std::array<Control, 4> command_keys{Key{224}, Key{228}, Key{227}, Key{231}};
    constexpr Key paste_key{25};
    if (std::ranges::count(command_keys, event.control) > 0) {
        holds_command_key_ = event.down;
    }
    return event.down && holds_command_key_ && event.control == paste_key && menu() != nullptr;
}

void Frontend::handle(const PasteEvent& event) {
    if (top().paste()) {
        return;
    }
    if (menu() != nullptr && looks_like_room_link(event.text)) {
        follow_link(event.text);
    } else if (takes_text()) {
        std::string_view text = trimmed(event.text);
        for (text = take_line(text).substr(0, longest_page_address); !text.empty() && takes_text();) {
            handle(TextEvent{take_character(text)});
        }
    } else if (menu() != nullptr && trimmed(event.text).empty()) {
        notices_.add(tr("There is nothing to paste. Copy a link, or a stage's code, first."));
    } else if (menu() != nullptr) {
        receive([&] { return parcel_in(event.text, untranslated("the pasted stage")); });
    }
}

void Frontend::handle(const DropEvent& event) {
    const Path path = path_of(event.path);
    if (path.empty() && looks_like_room_link(event.text)) {
        follow_link(event.text);
    } else if (path.empty()) {
        receive([&] { return parcel_in(event.text, untranslated("the stage")); });
    } else if (is_archive_name(path)) {
        dropped_data_ = profile_.folder.fetch([path] { return load_import(path); });
    } else if (is_parcel_name(path)) {
        dropped_stage_ = profile_.folder.fetch([path] { return load_parcel(path); });
    } else {
        dropped_replay_ = profile_.folder.fetch([path] { return load_replay(path); });
    }
}

void Frontend::follow_link(std::string_view link) {
    try {
        const std::string code = read_invitation(link).code;
        if (together_.visit && top().traits().holds_room && is_nothing_to_lose(together_.visit->room, code)) {
            apply(close_screen());
        }
        if (together_.visit) {
            notices_.add(tr("Leave this room first, to join another."));
            return;
        }
        apply(top().interrupt(Screen::Interruption::about_to_be_covered));
        apply(follow_room_link(services_, link, scene_ != &attract_));
    } catch (const Failure& failure) {
        notices_.add(tr("Cannot follow the link: {cause}.", failure.what()));
    }
}

void Frontend::open_dropped_data() {
    if (is_ready(dropped_data_)) {
        std::future<Import> data = std::move(dropped_data_);
        receive_data([&data] { return data.get(); });
    }
}

void Frontend::receive_data(const std::function<Import()>& read) {
    if (together_.visit) {
        notices_.add(tr("Leave the room first, to import that file."));
        return;
    }
    while (top().traits().closes_on_drop) {
        apply(close_screen());
    }
    apply(top().interrupt(Screen::Interruption::about_to_be_covered));
    apply(offer_import(services_, read));
}

void Frontend::open_dropped_stage() {
    if (is_ready(dropped_stage_)) {
        receive([this] { return dropped_stage_.get(); });
    }
}

void Frontend::receive(const std::function<Parcel()>& read) {
    try {
        const Parcel parcel = read();
        if (together_.visit) {
            profile_.stages.receive(parcel);
            notices_.add(tr("The stage is kept under My stages. Leave the room to open it."));
            return;
        }
        while (top().traits().closes_on_drop) {
            apply(close_screen());
        }
        apply(top().interrupt(Screen::Interruption::about_to_be_covered));
        apply(receive_stage(services_, parcel));
    } catch (const std::runtime_error& failure) {
        const std::string_view cause = failure.what();
        notices_.add(tr("Cannot open the stage: {cause}", cause) + (cause.ends_with('?') ? "" : "."));
    }
}

} // namespace kw
