#include "game/screens/share_address.hpp"

#include "engine/core/error.hpp"
#include "game/share/link.hpp"

namespace kw {
namespace {

/// It takes only what an address can hold.
class AddressScreen final : public MenuScreen {
public:
    AddressScreen(const Services& shared, AddressForm form) : MenuScreen(shared), form_(std::move(form)) {}

private:
    void type(char32_t character) {
        if (character > U' ' && character <= U'~' && typed_.size() < longest_page_address) {
            typed_ += static_cast<char>(character);
        }
        refusal_.clear();
    }

    Transition finish() {
        try {
            return form_.take(typed_);
        } catch (const Failure& failure) {
            refusal_ = fmt::format("{}.", failure.what());
            return stay();
        }
    }

    Page build() override {
        Layout layout{services.look, form_.title, 680};
        layout.page.type = [this](char32_t character) { type(character); };
        layout.page.erase = [this] { typed_ = typed_.substr(0, typed_.size() - 1); };
        layout.paragraph(form_.words);
        layout.take(10);
        layout.paragraph(typed_ + "_", Ink::accent, Align::centre, 15);
        layout.take(10);
        if (!refusal_.empty()) {
            layout.paragraph(refusal_, Ink::danger);
        }
        layout.pin();
        const auto paste = [this] {
            typed_.clear();
            services.tasks.paste = true;
        };
        layout.grid({{.label = tr("Paste"), .press = doing(paste)},
                     {.label = tr_in("empties what has been typed", "Clear"),
                      .press = doing([this] { typed_.clear(); })},
                     {.label = tr("Cancel"), .press = close_screen},
                     {.label = tr_in("a key on the screen", "Done"), .press = [this] { return finish(); }}},
                    4);
        layout.page.first_focus = layout.page.items.size() - 1;
        return layout.finish();
    }

    AddressForm form_;
    std::string typed_ = form_.so_far;
    std::string refusal_;
};

} // namespace

std::unique_ptr<Screen> address_screen(const Services& services, AddressForm form) {
    return std::make_unique<AddressScreen>(services, std::move(form));
}

Item page_address_item(const Services& services) {
    const auto take = [&services](std::string_view typed) {
        const std::optional<std::string> address = typed.empty() ? std::string{} : page_address_in(typed);
        if (!address) {
            throw Failure(tr("That is not a web address. It must start with https:// or http://"));
        }
        services.profile.change_setting(&Settings::page_address, *address);
        return close_screen();
    };
    const AddressForm form{
        tr("Page address"),
        tr("Type or paste the address of Kirkwood's web page. Shared stages are then links that open "
           "there. With no address, they are codes to paste."),
        services.settings().page_address, take};
    return {.label = tr("Page address"),
            .help = tr("Where shared links open"),
            .press = opening(address_screen, services, form)};
}

} // namespace kw
