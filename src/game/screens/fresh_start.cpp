// The question before the score tables or the progress are emptied.
#include "game/session/fresh_start.hpp"
#include "game/screens/screens.hpp"

namespace kw {
namespace {

Page fresh_start_page(const Services& services, Kept kept) {
    const bool scores = kept == Kept::scores;
    Layout layout{services.look, scores ? tr("Empty the tables?") : tr("Erase your progress?"), 560};
    layout.paragraph(
        scores
            ? tr("The scores of every mode go. Your progress, replays and saved runs stay.")
            : tr("The medals, feats, earned ships and lifetime figures of every mode go, and so do your "
                 "daily streak and your bests in Trials. Your scores, replays, stages and saved runs stay."));
    layout.take(8);
    layout.button(tr("Keep mine"), close_screen);
    layout.button(scores ? tr("Empty the tables") : tr("Erase my progress"), [&services, kept] {
        start_afresh(services.profile, kept);
        return close_screen();
    });
    return layout.finish();
}

} // namespace

void add_back_and_fresh_start(const Services& services, Kept kept, Layout& layout, std::string help) {
    layout.pin();
    if (!services.profile.folder.writable()) {
        layout.button(tr_in("a button that leaves a page", "Back"), close_screen, std::move(help));
        return;
    }
    layout.grid({{.label = tr_in("a button that leaves a page", "Back"),
                  .help = std::move(help),
                  .press = close_screen},
                 {.label = tr("Start afresh"), .press = opening_page(fresh_start_page, services, kept)}},
                2);
}

} // namespace kw
