// A stage's card: what it is, what it asks, and what has been done on it.
#include "game/screens/match_screens.hpp"
#include "game/screens/stage_pictures.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/trial_sets.hpp"
#include "game/ui/medal_art.hpp"
#include "modes/names_shown.hpp"
#include "modes/stage/fields.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// What sets a stage apart from plain Crossing in the skiff. It is empty if nothing does.
std::string terms_words(const Stage& stage) {
    std::vector<std::string> terms;
    if (stage.is_arena()) {
        terms.push_back(stage.players() > 2 ? tr_n("An arena for 2 to {n} player.",
                                                   "An arena for 2 to {n} players.", stage.players())
                                            : tr("An arena for 2 players."));
    } else if (stage.players() > 1) {
        terms.push_back(tr_n("For {n} player.", "For {n} players.", stage.players()));
    }
    std::vector<std::string> ships;
    std::vector<std::string> upgrades;
    const std::span starts = std::span{stage.things}.first(stage.players());
    for (const Thing& start : starts) {
        ships.push_back(record_word("ship", start.kind));
        for (const std::string& upgrade : start.upgrades) {
            upgrades.push_back(record_word("upgrade", upgrade));
        }
    }
    if (std::ranges::count(starts, "skiff", &Thing::kind) < std::ssize(starts)) {
        terms.push_back(tr("Ship: {ship}.", fmt::format("{}", fmt::join(ships, ", "))));
    }
    if (!upgrades.empty()) {
        terms.push_back(tr("Upgrades: {upgrades}.", fmt::format("{}", fmt::join(upgrades, ", "))));
    }
    const std::array<std::pair<std::string_view, std::string_view>, 4> bans{{{"turn", tr("No turning.")},
                                                                             {"thrust", tr("No thrust.")},
                                                                             {"fire", tr("No firing.")},
                                                                             {"grab", tr("No tractor.")}}};
    for (const auto& [button, words] : bans) {
        if (stage.forbids(button)) {
            terms.emplace_back(words);
        }
    }
    if (stage.throws > 0 && !stage.is_arena()) {
        terms.push_back(tr("Throws allowed: {count}.", stage.throws));
    }
    if (stage.walled) {
        terms.emplace_back(tr("The field has walls."));
    }
    if (!stage.constants.empty() || stage.own_records) {
        terms.emplace_back(tr("It has rules of its own."));
    }
    return fmt::format("{}", fmt::join(terms, " "));
}

struct CardLine {
    std::string words;
    Ink ink = Ink::text;
    float size = 11.5f;
};

CardLine proof_line(const StageVisit& visit) {
    if (visit.proof() == nullptr) {
        return {tr("It has no proof."), Ink::danger};
    }
    const std::optional<Outcome>& outcome = visit.proof()->outcome();
    if (!outcome) {
        return {tr("Checking its proof..."), Ink::faint};
    }
    return outcome->result
               // Translators: {result} is such as "12.34 s", "3 throws" or "4,310 points".
               ? CardLine{tr("Its maker's proof: {result}.", result_words(visit.stage(), *outcome->result)),
                          Ink::faint}
               : CardLine{tr("Its proof does not finish."), Ink::danger};
}

CardLine rival_line(const StageVisit& visit) {
    if (!visit.rival().check) {
        return {};
    }
    const std::string name = shown_name(visit.rival().name);
    if (!visit.rival().check->outcome()) {
        return {tr("Checking the ghost of {player}...", name), Ink::faint};
    }
    const std::optional<TryResult> sent = visit.rival_result();
    if (!sent) {
        return {tr("The ghost of {player} does not finish.", name), Ink::danger};
    }
    const SharedTry& own = visit.best().stored;
    const std::string result = result_words(visit.stage(), sent->value);
    return own && own->result.beats(*sent)
               ? CardLine{tr("You have beaten {player}, who has {result}.", name, result)}
               : CardLine{tr("{player} has {result}. Beat it!", name, result), Ink::accent};
}

CardLine best_line(const Stage& stage, const TrialBests& bests) {
    const SharedTry plain = bests.plain(stage);
    const SharedTry overall = bests.overall(stage);
    if (!overall) {
        return {tr("You have no best here yet."), Ink::faint};
    }
    const std::string words = stored_result_words(stage, *overall);
    return {plain && plain != overall ? tr("Your best: {result}. With no aid: {unaided}.", words,
                                           stored_result_words(stage, *plain))
                                      : tr("Your best: {result}.", words),
            Ink::ship};
}

class StageCardScreen final : public MenuScreen {
public:
    StageCardScreen(const Services& shared, SharedVisit visit)
        : MenuScreen(shared), visit_(std::move(visit)), pictures_(shared) {}

    /// A frame does one job, so that a large stage never makes it late three times over.
    Transition update() override {
        const Deadline deadline = services.sessions.share_of_frame();
        if (pictures_.work()) {
            refresh();
        } else if (!is_checked_ && visit_->check_ghosts(deadline) &&
                   (visit_->proof() == nullptr || visit_->proof()->advance(deadline))) {
            is_checked_ = true;
            refresh();
        }
        return MenuScreen::update();
    }

    void profile_changed() override { is_checked_ = false; }
    ScreenTraits traits() const override { return {.is_busy = !is_checked_ || pictures_.is_busy()}; }

private:
    /// A stock trial's card gives way to it, since Next stage would leave the card behind.
    Transition play() const {
        if (visit_->stage().is_arena()) {
            return open_screen(
                seating_screen(services, {.mode = visit_->game().mode, .stage = visit_->game().stage}));
        }
        return (visit_->stage().name.empty() ? stay() : close_screen())
            .then_open(trial_screen(services, visit_));
    }

    Item edit_item() const {
        std::optional<Path> file = visit_->file;
        if (const auto kept = services.profile.stages.find(visit_->stage());
            !file && kept && !kept->received && visit_->stage().name.empty()) {
            file = kept->path;
        }
        const EditorStart start{file, file ? nullptr : visit_->game().stage};
        return {.label = file ? tr("Edit") : tr("Edit a copy"),
                .press = [this, start] { return close_screen().then_open(editor_screen(services, start)); }};
    }

    void add_buttons(Layout& layout) const {
        const SharedStage& stage = visit_->game().stage;
        std::vector<Item> buttons{{.label = tr("Play"), .marked = true, .press = [this] { return play(); }}};
        if (visit_->proof() != nullptr) {
            buttons.push_back({.label = tr("Watch the proof"), .press = watching_proof(services, visit_)});
        }
        if (visit_->rival_result()) {
            buttons.push_back({.label = tr("Watch the ghost"), .press = [this] {
                                   ScriptCheck* const ghost = visit_->rival().check.get();
                                   return ghost != nullptr && ghost->outcome()
                                              ? open_screen(viewer_screen(services, ghost->replay()))
                                              : stay();
                               }});
        }
        buttons.push_back(edit_item());
        buttons.push_back({.label = tr("Share"), .press = opening(share_screen, services, Parcel{stage})});
        if (const SharedTry best = visit_->best().stored; best && visit_->best().check) {
            buttons.push_back(
                {.label = tr("Share your best"), .press = [this, stage, best] {
                     const Parcel parcel{stage, best->script_for(*stage), services.settings().name};
                     return open_screen(share_screen(services, parcel));
                 }});
        }
        buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
        layout.grid(buttons, buttons.size() == 5 || buttons.size() == 6 ? 3 : 4);
    }

    std::vector<CardLine> lines() const {
        const Stage& stage = visit_->stage();
        std::vector<CardLine> all{{goal_words(stage), Ink::accent, 14},
                                  {std::string{shown_hint(stage)}},
                                  {terms_words(stage), Ink::ship}};
        if (stage.is_arena()) {
            all.push_back({tr("It is played in Duel, against friends or bots."), Ink::faint});
        } else {
            all.insert(all.end(),
                       {best_line(stage, services.profile.bests), rival_line(*visit_), proof_line(*visit_)});
        }
        if (!stage.is_arena() && stage.players() > 1 && services.by_touch()) {
            all.push_back(
                {tr("Fingers fly the first ship. The second needs a keyboard or a pad."), Ink::faint});
        }
        std::erase_if(all, [](const CardLine& line) { return line.words.empty(); });
        return all;
    }

    void show_medals(const Rect& area, Layout& layout) const {
        const Stage& stage = visit_->stage();
        const Medal held = medal_of(stage, services.profile.bests.overall(stage));
        for (std::size_t i = 0; stage.medals && i < stage.medals->size(); ++i) {
            const Rect cell = column(area, i, stage.medals->size(), 2);
            const int rank = static_cast<int>(i) + 1;
            const bool earned = rank <= static_cast<int>(held);
            draw_medal(layout.page.art, {cell.centre().x, cell.min.y + 14}, 11, rank, earned);
            layout.write(result_words(stage, stage.medals->at(i)), {cell.centre().x, cell.min.y + 36}, 10.5f,
                         earned ? Ink::text : Ink::faint, Align::centre, cell.size().x - 8);
        }
    }

    void show_heading(Layout& layout) const {
        const Stage& stage = visit_->stage();
        const Rect strip = layout.take(34).moved({0, -6});
        const std::string author = stage.author.empty() ? "" : tr("by {author}", stage.author);
        const float author_width = std::min(text_width(author, {12}), 0.36f * strip.size().x);
        layout.write(shown_title(stage), part(strip, 0, 0).centre(), 20, Ink::ship, Align::left,
                     strip.size().x - author_width - 16);
        layout.write(author, part(strip, 1, 1).centre(), 12, Ink::text, Align::right, author_width + 1);
        layout.page.art.line({strip.min.x, strip.max.y}, strip.max,
                             {layout.page.palette[Ink::ship] * 0.3f, 0.6f, 0});
        layout.take(4);
    }

    Page build() override {
        visit_->follow_profile();
        Layout layout{services.look, "", 840};
        layout.page.name = untranslated("Stage");
        show_heading(layout);

        // The picture and the medals are on the left, and the words beside them.
        const Rect top = layout.take(0);
        const float squeezed_share = services.look.has_tall_rows() ? 0.33f : 0.38f;
        const float width = (layout.is_squeezed() ? squeezed_share : 0.46f) * top.size().x;
        const Rect picture{top.min, top.min + stage_size * (width / stage_size.x)};
        const bool has_medals = visit_->stage().medals && !visit_->stage().is_arena();
        const Rect medals{{picture.min.x, picture.max.y + 4}, picture.max + Vec2{0, has_medals ? 52 : 8}};
        pictures_.draw(visit_->game().stage, picture, layout.page.art);
        if (has_medals) {
            show_medals(medals, layout);
        }
        const float left = picture.max.x + 18;
        for (const CardLine& line : lines()) {
            for (const std::string& words : wrap(line.words, top.max.x - left, lettering(line.size, {}))) {
                layout.write(words, {left, layout.take(1.6f * line.size).centre().y}, line.size, line.ink);
            }
            layout.take(layout.is_squeezed() ? 3 : 10);
        }
        layout.take(std::max(0.0f, medals.max.y - layout.take(0).max.y));
        layout.pin();
        add_buttons(layout);
        return layout.finish();
    }

    SharedVisit visit_;
    StagePictures pictures_;
    bool is_checked_ = false; ///< The proof and the ghosts have been played.
};

} // namespace

std::unique_ptr<Screen> stage_card_screen(const Services& services, SharedVisit visit) {
    return std::make_unique<StageCardScreen>(services, std::move(visit));
}

} // namespace kw
