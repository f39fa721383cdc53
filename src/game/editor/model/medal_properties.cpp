#include "engine/core/number_text.hpp"
#include "game/editor/model/properties.hpp"
#include "modes/names_shown.hpp"

#include <fmt/format.h>

namespace kw::editor {
namespace {

void set_medal(Draft& draft, std::size_t rank, double result) {
    Stage& stage = draft.change();
    MedalResults medals = stage.medals.value_or(MedalResults{});
    medals[rank] = std::max(0.0, result);
    for (std::size_t other = 0; other < medals.size(); ++other) {
        const bool is_out_of_order = other < rank ? stage.beats(medals[other], medals[rank])
                                                  : stage.beats(medals[rank], medals[other]);
        medals[other] = is_out_of_order ? medals[rank] : medals[other];
    }
    stage.medals = medals;
}

} // namespace

std::vector<Property> medal_properties(Draft& draft) {
    constexpr EnumArray<Measure, double> steps{{0.5, 1, 50}};
    const Stage& stage = draft.stage();
    std::vector<Property> rows;
    for (std::size_t rank = 0; stage.medals && !stage.is_arena() && rank < stage.medals->size(); ++rank) {
        const double result = (*stage.medals)[rank];
        const double step = steps[stage.measure()];
        rows.push_back(
            {.label = std::string{first_capital(medal_word(static_cast<Medal>(rank + 1)))},
             .value = result_words(stage, result),
             .help = tr("The result that earns this medal."),
             .step = [=, &draft](int by) { set_medal(draft, rank, step * (std::round(result / step) + by)); },
             .typable = Typable{fmt::format("{}", result), 9, true, [=, &draft](const std::string& text) {
                                    set_medal(draft, rank, parse_real(text).value_or(result));
                                }}});
    }
    return rows;
}

} // namespace kw::editor
