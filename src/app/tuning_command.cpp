#include "app/commands.hpp"
#include "app/reports.hpp"
#include "game/store/output.hpp"

#include <fmt/format.h>

namespace kw {

void tuning_command(const Options& options) {
    const Tuning& tuning = options.setup.tuning;
    if (options.json) {
        write_output("-", tuning_json(tuning));
        return;
    }
    constexpr std::string_view row = "{:<30} {:>8}  {:<19} {:<8} {}\n";
    std::string table = fmt::format(row, "KEY", "VALUE", "RANGE", "UNIT", "MEANING");
    for (const Constant& constant : tuning.constants()) {
        table += fmt::format(row, constant.key, spell(constant, constant.value),
                             spell(constant, constant.least) + " to " + spell(constant, constant.most),
                             constant.unit, constant.meaning);
    }
    write_output("-", table);
}

} // namespace kw
