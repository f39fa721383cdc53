#include "modes/feat.hpp"

#include <bit>

namespace kw {

void Attempt::follow(const Feat& feat, const Event& event) {
    if (event.by_bot) {
        return;
    }
    const bool spoils = any_matches(feat.spoiled_by, event);
    if (spoils || any_matches(feat.restarted_by, event)) {
        count_ = 0;
        signs_seen_ = 0;
    }
    spoiled_ = spoils || (spoiled_ && !any_matches(feat.mended_by, event));

    const auto sign =
        std::ranges::find_if(feat.counts, [&](const Sign& each) { return each.matches(event); });
    if (spoiled_ || sign == feat.counts.end()) {
        return;
    }
    switch (feat.measure) {
    case Feat::Measure::each:
        ++count_;
        break;
    case Feat::Measure::each_kind:
        signs_seen_ |= 1U << static_cast<unsigned>(sign - feat.counts.begin());
        count_ = std::popcount(signs_seen_);
        break;
    case Feat::Measure::amount:
        count_ = event.amount();
        break;
    }
    best_ = std::clamp(count_, best_, feat.goal);
}

} // namespace kw
