// The commands that take a player's data out as one file, and bring such a file in.
#include "app/app.hpp"
#include "app/desktop/commands.hpp"
#include "app/output.hpp"
#include "engine/platform/console.hpp"
#include "engine/platform/sdl.hpp"
#include "game/session/importing.hpp"

#include <fmt/ranges.h>

namespace kw {
void export_command(const Options& options) {
    if (options.data_dir && !is_directory(*options.data_dir)) {
        throw Failure(fmt::format("there is no folder {}", name_of(*options.data_dir)));
    }
    Profile profile{data_folder_of(options)};
    const Export done = export_data(profile, utc_now()).get();
    write_output(options.archive, done.file.text);
    std::ranges::for_each(profile.folder.take_notices(), report);
    if (done.left_out > 0) {
        report(
            fmt::format("files that are left out, as damaged or from a newer Kirkwood: {}", done.left_out));
    }
}

void import_command(const Options& options) {
    const auto import = std::make_shared<const Import>(load_import(options.archive));
    Profile profile{data_folder_of(options)};
    check_can_import(profile);
    const Haul haul = import_data(profile, import).get();
    profile.finish();
    std::ranges::for_each(profile.folder.take_notices(), report);
    if (const std::string remarks = haul_remarks(haul); !remarks.empty()) {
        report(remarks);
    }
    const std::vector<std::string> lines = haul_lines(haul);
    write_output("-", lines.empty() ? "The file has nothing new.\n"
                                    : fmt::format("Added:\n  {}\n", fmt::join(lines, "\n  ")));
}

} // namespace kw
