#include "engine/core/text.hpp"
#include "game/screens/reading.hpp"
#include "game/screens/share_address.hpp"
#include "game/screens/stage_screens.hpp"
#include "game/share/link.hpp"
#include "game/store/abridged_stage.hpp"
#include "game/store/parcel_files.hpp"
#include "game/ui/qr_code.hpp"
#include "modes/names_shown.hpp"

namespace kw {
namespace {

/// A camera cannot read a QR code whose modules are fewer points than this.
constexpr int least_module_points = 2;

/// The square in the middle of the page, as large as leaves the prompts in sight. A touch screen has none.
Rect qr_room(const Services& services) {
    const Vec2 page = services.look.page();
    const float side = services.by_touch() ? page.y : page.y - 34;
    return {{(page.x - side) / 2, 0}, {(page.x + side) / 2, side}};
}

bool fits_screen(const QrCode& code, const Services& services) {
    return code.module_points(qr_room(services).size().y, {services.look.page()},
                              Size{services.screen.size}) >= least_module_points;
}

Page qr_page(const Services& services, const QrCode& code) {
    Page page = blank_page(services.look, untranslated("QR code"));
    page.field_brightness = 0.1f;
    const Rect room = qr_room(services);
    draw_qr_code(page.art, code, room, {page.size}, Size{services.screen.size});
    const Vec2 middle{(room.max.x + page.size.x) / 2, room.centre().y};
    const Rect back = Rect{middle, middle}.grown({60, std::max(34.0f, page.finger) / 2});
    page.items.push_back(
        boxed(back, 14, {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}));
    return page;
}

/// One way to send the parcel as text.
struct SentText {
    std::string text; ///< A link, or else a code.
    std::optional<QrCode> qr_code = qr_code_of(text);
};

class ShareScreen final : public MenuScreen {
public:
    ShareScreen(const Services& shared, Parcel parcel) : MenuScreen(shared), parcel_(std::move(parcel)) {
        if (parcel_.ghost && parcel_.ghost->ticks() > longest_proof_ticks) {
            parcel_.ghost.reset();
            news_ = tr("That run is too long to send as a ghost, so this is the stage alone.");
        }
    }

private:
    void follow_address() {
        const std::string& address = services.settings().page_address;
        if (std::exchange(address_, address) == address) {
            return;
        }
        whole_ = {link_to(parcel_, address)};
        shorter_.reset();
        if (whole_.text.size() > longest_chat_message) {
            std::string text =
                link_to({abridged(*parcel_.stage), parcel_.ghost, parcel_.ghost_name}, address);
            shorter_ =
                text.size() < whole_.text.size() ? std::optional{SentText{std::move(text)}} : std::nullopt;
        }
    }

    bool is_link() const { return !services.settings().page_address.empty(); }
    const SentText& sent() const { return leaves_out_ && shorter_ ? *shorter_ : whole_; }

    void copy() {
        services.tasks.copy = sent().text;
        news_ = is_link() ? tr("The link has been copied.")
                          : tr("The code has been copied. To open it, paste it in any menu.");
    }

    Transition show_qr_code() {
        if (const std::optional<QrCode>& code = sent().qr_code; code && fits_screen(*code, services)) {
            return open_page(qr_page, services, *code);
        }
        news_ = sent().qr_code ? tr("This window is too small for a QR code that holds so much.")
                               : tr("That is too much for a QR code to hold.");
        return stay();
    }

    Transition save_file() {
        ParcelFile file = file_of(parcel_, services.settings().page_address);
        if (services.sessions.is_in_browser()) {
            news_ = tr("Downloading {file}.", file.name);
            services.tasks.download_text = {std::move(file.name), std::move(file.text)};
            return stay();
        }
        return when_read(services, save_to_share(services.profile.folder, std::move(file)),
                         tr("The file is not saved:"), [this](const Path& path) {
                             saved_ = path;
                             news_ = tr("Saved {path}", printable(name_of(path)));
                             return stay();
                         });
    }

    void show_file() {
        if (saved_) {
            services.tasks.open_folder = saved_->parent_path();
        } else {
            news_ = tr("Save a file first.");
        }
    }

    void describe(Layout& layout) const {
        const Stage& stage = *parcel_.stage;
        const Rect title = layout.take(26);
        layout.write(shown_title(stage), title.centre(), 16, Ink::accent, Align::centre, title.size().x);
        if (parcel_.ghost) {
            layout.paragraph(tr("Your run goes with it, as a ghost to beat."));
        }
        if (stage.is_arena()) {
            layout.paragraph(tr("Whoever opens it can play it in Duel, against friends or bots."));
        } else if (!stage.proof && !parcel_.ghost) {
            layout.paragraph(tr("It has no proof, so nobody knows whether it can be finished."), Ink::hot);
        } else if (!parcel_.ghost && &sent() == &whole_) {
            layout.paragraph(tr("Its proof goes with it."));
        }
    }

    void show_text(Layout& layout) const {
        constexpr std::size_t most_shown = 64;
        const std::string& text = sent().text;
        const Rect strip = layout.take(30);
        layout.write(printable(text, most_shown), strip.centre(), 11.5f, Ink::ship, Align::centre,
                     strip.size().x);
        const std::size_t length = text.size();
        if (!news_.empty()) {
            layout.paragraph(news_, Ink::accent);
        } else if (text.size() > longest_chat_message) {
            layout.paragraph(tr_n("{n} character, which is too long for some chat programs.",
                                  "{n} characters, which is too long for some chat programs.", length),
                             Ink::hot);
        } else if (!is_link() && !services.sessions.is_in_browser()) {
            layout.paragraph(tr_n("{n} character. For a link, give the address of the game's page.",
                                  "{n} characters. For a link, give the address of the game's page.", length),
                             Ink::faint);
        } else {
            layout.paragraph(tr_n("{n} character", "{n} characters", length), Ink::faint);
        }
        layout.take(6);
    }

    Page build() override {
        follow_address();
        const bool in_browser = services.sessions.is_in_browser();
        Layout layout{services.look, tr("Share"), 640};
        describe(layout);
        show_text(layout);
        layout.pin();
        if (shorter_) {
            layout.add({.label = tr("Proof and comments"),
                        // Translators: the values of the row "Proof and comments".
                        .value = leaves_out_ ? tr("Left out") : tr("Included"),
                        .adjust = [this](int /*by*/) {
                            leaves_out_ = !leaves_out_;
                            news_.clear();
                        }});
            layout.page.first_focus = 1;
        }
        layout.grid({{.label = is_link() ? tr("Copy the link") : tr("Copy the code"),
                      .press = doing([this] { copy(); })},
                     {.label = tr("QR code"), .press = [this] { return show_qr_code(); }},
                     {.label = in_browser ? tr("Download") : tr("Save a file"),
                      .press = [this] { return save_file(); }}},
                    3);
        std::vector<Item> rest;
        if (parcel_.ghost) {
            rest.push_back(own_name_item(services, [this] {
                parcel_.ghost_name = services.settings().name;
                address_.reset();
            }));
        }
        if (!in_browser) {
            rest.push_back(page_address_item(services));
            rest.push_back({.label = tr("Show the file"), .press = doing([this] { show_file(); })});
        }
        rest.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
        layout.grid(rest, std::max<std::size_t>(3, rest.size()));
        return layout.finish();
    }

    Parcel parcel_;
    std::optional<std::string> address_; ///< The page's address that the texts were made for.
    SentText whole_{"", std::nullopt};
    std::optional<SentText>
        shorter_; ///< Without the proof and comments. Empty if there is no need, or no gain.
    bool leaves_out_ = false;
    std::string news_; ///< What the last press did.
    std::optional<Path> saved_;
};

} // namespace

std::unique_ptr<Screen> share_screen(const Services& services, Parcel parcel) {
    return std::make_unique<ShareScreen>(services, std::move(parcel));
}

std::function<Transition()> pasting_stage(const Services& services) {
    return doing([&services] { services.tasks.paste = true; });
}

} // namespace kw
