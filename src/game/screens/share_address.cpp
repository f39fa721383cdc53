#include "game/screens/share_address.hpp"

#include "game/share/link.hpp"

namespace kw {
namespace {

class PageAddressScreen final : public MenuScreen {
public:
    explicit PageAddressScreen(const Services& shared)
        : MenuScreen(shared), typed_(shared.settings().page_address) {}

private:
    void type(char32_t character) {
        if (character > U' ' && character <= U'~' && typed_.size() < longest_page_address) {
            typed_ += static_cast<char>(character);
        }
        is_refused_ = false;
    }

    Transition finish() {
        const std::optional<std::string> address = typed_.empty() ? typed_ : page_address_in(typed_);
        is_refused_ = !address;
        if (!address) {
            return stay();
        }
        services.profile.change_setting(&Settings::page_address, *address);
        return close_screen();
    }

    Page build() override {
        Layout layout{services.look, "Page address", 680};
        layout.page.type = [this](char32_t character) { type(character); };
        layout.page.erase = [this] { typed_ = typed_.substr(0, typed_.size() - 1); };
        layout.paragraph(
            "Type or paste the address of Kirkwood's web page. Shared stages are then links that open "
            "there. With no address, they are codes to paste.");
        layout.take(10);
        layout.paragraph(typed_ + "_", Ink::accent, Align::centre, 15);
        layout.take(10);
        if (is_refused_) {
            layout.paragraph("That is not a web address. It must start with https:// or http://.",
                             Ink::danger);
        }
        layout.pin();
        const auto paste = [this] {
            typed_.clear();
            services.tasks.paste = true;
        };
        layout.grid({{.label = "Paste", .press = doing(paste)},
                     {.label = "Clear", .press = doing([this] { typed_.clear(); })},
                     {.label = "Cancel", .press = close_screen},
                     {.label = "Done", .press = [this] { return finish(); }}},
                    4);
        layout.page.first_focus = layout.page.items.size() - 1;
        return layout.finish();
    }

    std::string typed_;
    bool is_refused_ = false;
};

} // namespace

Item page_address_item(const Services& services) {
    return {.label = "Page address", .help = "Where shared links open", .press = [&services] {
                return open_screen(std::make_unique<PageAddressScreen>(services));
            }};
}

} // namespace kw
