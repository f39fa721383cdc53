#include "app/content_options.hpp"
#include "app/desktop/commands.hpp"
#include "app/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kw {

void list_command(const Options& options) {
    const std::vector<Listed> content = content_of(options.setup);
    auto json = nlohmann::ordered_json::object();
    std::string text;
    for (const std::string_view kind :
         {"ships", "enemies", "bosses", "guns", "upgrades", "pairs", "regions", "dangers", "stages"}) {
        for (const Listed& each : content) {
            if (each.kind == kind) {
                text += json.contains(kind) ? "" : fmt::format("{}:\n", kind);
                text += each.words.empty() ? fmt::format("  {}\n", each.name)
                                           : fmt::format("  {:<14} {}\n", each.name, each.words);
                json[std::string{kind}].push_back(each.name);
            }
        }
    }
    json.erase("guns"); // No option takes the name of a gun, or of a level of danger.
    json.erase("dangers");
    write_output("-", options.json      ? json.dump(1) + '\n'
                      : content.empty() ? fmt::format("{} has nothing to list.\n", options.setup.mode->title)
                                        : text);
}

} // namespace kw
