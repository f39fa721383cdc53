// The page that takes a room's code.
#include "game/online/room_code.hpp"
#include "game/screens/together/screens.hpp"

namespace kw {
namespace {

class JoinScreen final : public MenuScreen {
public:
    JoinScreen(const Services& shared, RelayAddress relay, std::string code)
        : MenuScreen(shared), relay_(std::move(relay)), code_(std::move(code)) {}

private:
    /// It takes a letter as a code would, so O is 0. Anything else, such as a hyphen, is passed over.
    void type(char32_t character) {
        try {
            if (character <= U'z' && code_.size() < room_code_length) {
                code_ += read_room_code(std::string(room_code_length, static_cast<char>(character))).front();
            }
        } catch (const Failure&) {
            return;
        }
    }

    void erase() { code_ = code_.substr(0, code_.size() - 1); }

    Transition join() {
        if (code_.size() == room_code_length) {
            return enter_room(services, {relay_, code_});
        }
        services.notices.add_brief(tr("A code has eight letters and digits. The host's lobby shows it."),
                                   Ink::accent);
        return stay();
    }

    /// Each letter is over a line of its own, and the next line is lit.
    void show_code(Layout& layout) const {
        constexpr float pitch = 38;
        const Vec2 centre = layout.take(services.look.has_tall_rows() ? 40 : 64).centre() - Vec2{0, 6};
        for (std::size_t i = 0; i < room_code_length; ++i) {
            const float from_middle = static_cast<float>(i) - 3.5f;
            const Vec2 place = centre + Vec2{pitch * from_middle + std::copysign(10.0f, from_middle), 0};
            const Colour colour = layout.page.palette[i == code_.size() ? Ink::accent : Ink::faint];
            layout.page.art.line(place + Vec2{-14, 19}, place + Vec2{14, 19}, {colour, 1.1f, 0.3f});
            if (i < code_.size()) {
                layout.write(code_.substr(i, 1), place, 24, Ink::ship, Align::centre);
            }
        }
    }

    Page build() override {
        constexpr std::size_t across = 11; // The 32 letters and Erase fill three rows.
        const bool phone = services.look.has_tall_rows();
        const float gap = phone ? 1.5f : 6;
        Layout layout{services.look, phone ? "" : tr("Room code"), 680};
        layout.page.name = tr("Room code");
        layout.page.type = [this](char32_t character) { type(character); };
        layout.page.erase = [this] { erase(); };
        show_code(layout);

        std::vector<Item> keys;
        for (const char letter : room_code_letters) {
            keys.push_back(
                {.label = {letter}, .press = doing([this, letter] { type(static_cast<char32_t>(letter)); })});
        }
        keys.push_back({.label = tr("Erase"), .press = doing([this] { erase(); })});
        Rect strip{};
        for (std::size_t i = 0; i < keys.size(); ++i) {
            strip = i % across == 0 ? layout.take_for_items(42, gap) : strip;
            layout.add(boxed(column(strip, i % across, across, gap), 14, keys[i]));
        }
        const auto paste = [this] {
            code_.clear();
            services.tasks.paste = true;
        };
        layout.pin();
        layout.grid({{.label = tr("Paste"), .press = doing(paste)},
                     {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen},
                     {.label = tr("Join"),
                      .marked = code_.size() == room_code_length,
                      .press = [this] { return join(); }}},
                    3);
        const bool starts_at_letters = services.prompts.device() == Device::pad && code_.empty();
        layout.page.first_focus = starts_at_letters ? 0 : layout.page.items.size() - 1;
        return layout.finish();
    }

    RelayAddress relay_;
    std::string code_;
};

} // namespace

std::unique_ptr<Screen> join_screen(const Services& services, RelayAddress relay, std::string code) {
    return std::make_unique<JoinScreen>(services, std::move(relay), std::move(code));
}

} // namespace kw
