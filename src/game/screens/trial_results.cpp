// The pages over a try: its pause, and its results.
#include "game/screens/reading.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/trial_sets.hpp"
#include "game/ui/medal_art.hpp"
#include "modes/names_shown.hpp"

namespace kw {
namespace {

/// Closes a page, and the try that it is over.
Transition leave_try() {
    return close_screen().then(close_screen());
}

/// A medal that drops into place and throws out rays. `age` is in seconds.
void draw_flourish(Layer& layer, Vec2 centre, Medal medal, float age, const Look& look) {
    constexpr float radius = 24;
    constexpr float drop_time = 0.22f;
    constexpr float ray_time = 0.7f;
    const float left = std::max(0.0f, 1 - age / drop_time);
    const int rank = static_cast<int>(medal);
    draw_medal(layer, centre, radius * (1 + 1.2f * left * left), rank, true);
    const float spread = (age - drop_time) / ray_time;
    const int rays = 6 * rank;
    for (int ray = 0; ray < rays && spread > 0 && spread < 1; ++ray) {
        const Vec2 way = direction(tau * static_cast<float>(ray) / static_cast<float>(rays));
        const float reach = radius * (1.15f + (ray % 2 == 0 ? 0.9f : 0.55f) * std::sqrt(spread));
        layer.line(centre + way * (reach - 12 * (1 - spread)), centre + way * reach,
                   {look.palette[Ink::accent] * (1 - spread), 1.2f, 1});
    }
}

std::string heading_of_try(const Outcome& outcome) {
    if (!outcome.won) {
        return tr_in("a try at a stage", "Failed");
    }
    return outcome.medal == Medal::none ? tr_in("a try at a stage", "Finished")
                                        : std::string{first_capital(medal_word(outcome.medal))};
}

std::string words_of_best(const Stage& stage, const Verdict& verdict, const PlaySession& session) {
    if (session.kind() == PlaySession::Kind::autopilot) {
        return tr("The autopilot flew the proof, so nothing is kept.");
    }
    if (!verdict.counts) {
        return session.kind() == PlaySession::Kind::practice
                   ? tr("This was practice, so nothing is kept.")
                   : tr("Constants have been changed, so nothing is kept.");
    }
    const bool assisted = session.run().assists().any();
    if (!verdict.best_before) {
        return verdict.is_new_best && assisted ? tr("It is kept as your assisted best.") : "";
    }
    const std::string before = stored_result_words(stage, *verdict.best_before);
    if (!verdict.is_new_best) {
        return tr("Your best is {result}.", before);
    }
    return assisted ? tr("A new assisted best! It was {result}.", before)
                    : tr("A new best! It was {result}.", before);
}

/// What the medal after the best one so far needs.
std::string words_of_medal(const Stage& stage, const Verdict& verdict) {
    const Medal held = std::max(verdict.outcome.medal, verdict.medal_before);
    if (!stage.medals || held == Medal::gold) {
        return "";
    }
    const std::string needed = result_words(stage, stage.medals->at(static_cast<std::size_t>(held)));
    if (held == Medal::none) {
        return tr("Bronze needs {result}.", needed);
    }
    return held == Medal::bronze ? tr("Silver needs {result}.", needed) : tr("Gold needs {result}.", needed);
}

std::string words_of_rival(const StageVisit& visit, const TryResult& own, const TryResult& sent) {
    const std::string name = shown_name(visit.rival().name);
    const std::string result = result_words(visit.stage(), sent.value);
    if (own == sent) {
        return tr("A dead heat with the ghost of {player}.", name);
    }
    if (own.value == sent.value) {
        return own.beats(sent) ? tr("You beat {player}, with the same result in less time.", name)
                               : tr("{player} wins, with the same result in less time.", name);
    }
    return own.beats(sent) ? tr("You beat {player}, who has {result}.", name, result)
                           : tr("{player} is still ahead, with {result}.", name, result);
}

class TrialResultsScreen final : public MenuScreen {
public:
    TrialResultsScreen(const Services& shared, SharedVisit visit, PlaySession* session, Verdict verdict,
                       std::function<Transition()> try_again)
        : MenuScreen(shared), visit_(std::move(visit)), session_(session), verdict_(std::move(verdict)),
          try_again_(std::move(try_again)), opened_(shared.now) {
        if (verdict_.is_new_best) {
            shared.sound.play({verdict_.outcome.medal > verdict_.medal_before ? "extra_life" : "multiplier"});
        }
    }

    Transition update() override {
        if (!are_ghosts_known_ && visit_->check_ghosts(services.sessions.share_of_frame())) {
            are_ghosts_known_ = true;
            refresh();
        }
        return MenuScreen::update();
    }

    void draw(Frame& frame) const override {
        MenuScreen::draw(frame);
        const Page& page = menu()->page();
        const Vec2 centre = page.view.min + medal_place_ - Vec2{0, menu()->scroll()};
        if (verdict_.outcome.medal != Medal::none && centre.y > page.view.min.y + 20) {
            draw_flourish(frame.menu, centre, verdict_.outcome.medal,
                          static_cast<float>(seconds_in(services.now - opened_)), services.look);
        }
    }

private:
    void show_result(double result, Layout& layout) {
        const std::string words = result_words(visit_->stage(), result);
        const Rect strip = layout.take(68);
        const Vec2 left = strip.centre() - Vec2{text_width(words, {30}) / 2 - 38, 6};
        layout.write(words, left, 30, Ink::text);
        medal_place_ = left - Vec2{52 + strip.min.x, 0};
        if (verdict_.outcome.medal == Medal::none) {
            draw_badge(layout.page.art, left - Vec2{52, 0}, 22, Medal::none, true, layout.page.palette);
        }
    }

    void show_news(Layout& layout) const {
        const auto say = [&](const std::string& words, bool is_good) {
            if (!words.empty()) {
                layout.paragraph(words, is_good ? Ink::accent : Ink::text);
            }
        };
        const std::optional<TryResult> own = result_of(visit_->stage(), verdict_.outcome);
        if (!own) {
            say(verdict_.story, false);
            say(visit_->offers_proof() ? tr("Stuck? The proof shows one way.") : "", true);
            return;
        }
        if (!visit_->is_test() || !verdict_.counts) {
            say(words_of_best(visit_->stage(), verdict_, *session_), verdict_.is_new_best);
        }
        say(visit_->is_test() ? "" : words_of_medal(visit_->stage(), verdict_), false);
        if (const std::optional<TryResult> sent = visit_->rival_result()) {
            say(words_of_rival(*visit_, *own, *sent), own->beats(*sent));
        }
        if (verdict_.opened_set) {
            say(tr("A new set is open: {set}.", translated(trial_sets()[*verdict_.opened_set].title)), true);
        }
    }

    Transition share() const {
        const Parcel parcel{visit_->game().stage, script_of(session_->log->replay(session_->run())),
                            services.settings().name};
        return open_screen(share_screen(services, parcel));
    }

    void add_buttons(Layout& layout) {
        const bool won = verdict_.outcome.won;
        std::vector<Item> buttons{{.label = tr("Again"), .press = try_again_}};
        if (visit_->is_test()) {
            buttons.push_back({.label = tr("Back to the editor"), .press = leave_try});
            layout.page.first_focus = won ? 1 : 0;
            layout.grid(buttons, 2);
            return;
        }
        if (const SharedStage next = trial_after(services.profile, visit_->stage())) {
            // Whoever has come back to improve a result wants another try, until it is gold.
            layout.page.first_focus =
                won && (!verdict_.best_before || verdict_.outcome.medal == Medal::gold) ? 1 : 0;
            buttons.push_back({.label = tr("Next stage"), .press = [this, next] {
                                   visit_->file.reset();
                                   visit_->change_stage(next);
                                   return try_again_();
                               }});
        }
        if (visit_->offers_proof()) {
            buttons.push_back({.label = tr("Watch the proof"), .press = watching_proof(services, visit_)});
        }
        if (won && verdict_.counts && verdict_.outcome.ticks <= longest_proof_ticks) {
            buttons.push_back({.label = tr("Share the result"), .press = [this] { return share(); }});
        }
        if (session_->log) {
            buttons.push_back({.label = tr("Watch the replay"), .press = [this] {
                                   return open_screen(
                                       viewer_screen(services, session_->log->replay(session_->run())));
                               }});
        }
        buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = leave_try});
        layout.grid(buttons, buttons.size() == 4 ? 2 : 3);
    }

    Page build() override {
        const Outcome& outcome = verdict_.outcome;
        Layout layout{services.look, heading_of_try(outcome), 560};
        layout.page.field_brightness = 0.55f;
        layout.page.back = leave_try;
        layout.page.shortcut = restart_shortcut(services, try_again_);
        if (outcome.result) {
            show_result(*outcome.result, layout);
        }
        show_news(layout);
        layout.take(8);
        layout.pin();
        add_buttons(layout);
        return layout.finish();
    }

    SharedVisit visit_;
    PlaySession* session_;
    Verdict verdict_;
    std::function<Transition()> try_again_;
    Time opened_;
    Vec2 medal_place_{}; ///< The medal's centre, from the top left of the page's view.
    bool are_ghosts_known_ = false;
};

} // namespace

std::unique_ptr<Screen> trial_results_screen(const Services& services, SharedVisit visit,
                                             PlaySession* session, Verdict verdict,
                                             std::function<Transition()> try_again) {
    return std::make_unique<TrialResultsScreen>(services, std::move(visit), session, std::move(verdict),
                                                std::move(try_again));
}

Page trial_pause_page(const Services& services, const SharedVisit& visit, PlaySession* session,
                      const std::function<Transition()>& try_again) {
    const Setup& setup = session->run().setup();
    Layout layout{services.look, tr("Paused"), 560};
    layout.page.shortcut = [&services, try_again](const Input& input) {
        if (input.move || input.is_click()) {
            return stay();
        }
        if (asks_for_restart(services, input)) {
            return try_again();
        }
        return asks_for_pause(services, input) ? close_screen() : stay();
    };
    layout.page.shows_hud = true;
    layout.page.field_brightness = 0.55f;
    layout.paragraph(fmt::format("{}: {}", shown_title(visit->stage()), goal_words(visit->stage())),
                     Ink::accent);
    if (!visit->stage().hint.empty()) {
        layout.paragraph(shown_hint(visit->stage()), Ink::text, Align::centre, 11.5f);
    }
    layout.take(8);
    layout.pin();
    std::vector<Item> buttons{{.label = tr("Resume"), .press = close_screen},
                              {.label = tr("Again"), .press = try_again}};
    if (visit->offers_proof()) {
        buttons.push_back({.label = tr("Watch the proof"), .press = watching_proof(services, visit)});
    }
    if (can_trade_pads(services)) {
        buttons.push_back(trade_pads_item(services));
    }
    const Scheme scheme = services.controls.seating().scheme_of(0);
    buttons.push_back({.label = tr("Options"), .press = opening_page(options_page, services, scheme)});
    buttons.push_back(
        {.label = tr("How to play"), .press = opening_page(help_page, services, setup, setup.mode)});
    buttons.push_back(
        {.label = visit->is_test() ? tr("Back to the editor") : tr("Leave"), .press = leave_try});
    layout.grid(buttons, buttons.size() > 6 ? 4 : 3);
    return layout.finish();
}

std::function<Transition()> watching_proof(const Services& services, const SharedVisit& visit) {
    return [&services, visit] {
        ScriptCheck* const proof = visit->proof();
        const auto watch = [&services, proof] {
            return open_screen(viewer_screen(services, proof->replay()));
        };
        const auto poll = [&services, proof, watch] {
            return proof->advance(services.sessions.share_of_frame()) ? close_screen().then(watch()) : stay();
        };
        return proof->advance(services.sessions.share_of_frame()) ? watch()
                                                                  : open_page(reading_page, services, poll);
    };
}

} // namespace kw
