#include "game/screens/screens.hpp"

namespace kw {
namespace {

Page leave_page(const Services& services, PlaySession* session) {
    // This page is over the pause, which is over the game.
    const auto back_to_the_game = [] { return close_screen().then(close_screen()); };

    Layout layout{services.palette, "Leave this run?", 600};
    layout.page.shows_hud = true;
    layout.button("Keep playing", back_to_the_game);
    const Run& run = session->run();
    const StoredRun* const older = services.sessions.saved_runs.of(*run.setup().mode);
    if (session->can_be_continued() && (older == nullptr || run.status().points() > 0)) {
        layout.button(
            older == nullptr ? "Save and leave" : "Save in place of the older run",
            [&services] { return close_all().then_open(title_screen(services)); },
            older == nullptr
                ? "The title will offer to continue it."
                : fmt::format("That one ({}) ends, and its score counts.", run_words(older->replay)));
    }
    layout.button(
        "End the run",
        [=, &services] {
            session->end();
            return back_to_the_game().then_open(results_screen(services, session));
        },
        session->kind() == PlaySession::Kind::scored ? "The score so far counts." : "");
    return layout.finish();
}

void explain_build(std::vector<BuildPart> parts, std::size_t player, Layout& layout) {
    std::erase_if(parts, [player](const BuildPart& part) { return part.player != player; });
    const float pitch = std::min(22.0f, 380 / static_cast<float>(std::max<std::size_t>(1, parts.size())));
    const float size = std::min(11.0f, 0.6f * pitch);
    for (const BuildPart& each : parts) {
        const Vec2 joint = part(layout.take(pitch), 0.24f, 0.24f).centre();
        layout.write(each.count > 1 ? fmt::format("{} x{}", each.title, each.count) : each.title,
                     joint - Vec2{8, 0}, size, each.name.empty() ? Ink::accent : ship_ink(player),
                     Align::right);
        layout.write(each.words, joint + Vec2{8, 0}, size, Ink::text);
    }
    layout.take(10);
}

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(const Services& lent, PlaySession* session) : MenuScreen(lent), session_(session) {}

    Transition handle(const Input& input) override {
        const bool clicks = input.press() != nullptr && input.press()->control == MouseButton::left;
        return !input.move && !clicks && asks_for_pause(services, input) ? close_screen()
                                                                         : MenuScreen::handle(input);
    }

private:
    Page build() override {
        const Setup& setup = session_->run().setup();
        const std::vector<BuildPart> parts =
            session_->run().simulation().build().value_or(std::vector<BuildPart>{});
        Layout layout{services.palette, "Paused", parts.empty() ? 300.0f : 780.0f};
        layout.page.shows_hud = true;
        layout.page.field_brightness = 0.55f;
        if (session_->kind() == PlaySession::Kind::practice) {
            layout.paragraph("Practice: no score is kept.", Ink::faint, Align::centre, 11.5f);
            layout.take(6);
        }
        if (!parts.empty()) {
            explain_build(parts, shown_player_, layout);
        }
        if (!parts.empty() && setup.players > 1) {
            layout.add(
                {.label = "Build",
                 .value = shown_player_ == 0 ? "First player" : "Second player",
                 .adjust = [this](int by) { shown_player_ = cycled(shown_player_, by, max_players); }});
        }
        layout.page.first_focus = layout.button("Resume", close_screen);
        layout.button("Options", opening(options_screen, services,
                                         Seating{setup.players, setup.mode->twin_stick}.seat_of(0)));
        layout.button("How to play", opening(help_screen, services, setup.mode));
        layout.button("Leave", [this] {
            session_->save(); // The last save may have failed, and this one may not.
            return opening_page(leave_page, services, session_)();
        });
        if (!parts.empty()) {
            // The four buttons share one row, to leave the page to the build.
            const std::span<Item> buttons = std::span{layout.page.items}.last(4);
            const Rect row = buttons.front().rect;
            layout.take(row.max.y - buttons.back().rect.max.y);
            for (std::size_t i = 0; i < buttons.size(); ++i) {
                buttons[i].rect = column(row.grown({0, 3}), i, buttons.size());
            }
        }
        return layout.finish();
    }

    PlaySession* session_;
    std::size_t shown_player_ = 0;
};

} // namespace

std::unique_ptr<Screen> pause_screen(const Services& services, PlaySession* session) {
    return std::make_unique<PauseScreen>(services, session);
}

} // namespace kw
