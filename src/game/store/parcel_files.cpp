#include "game/store/parcel_files.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/share/link.hpp"
#include "game/store/safe_files.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/format.h>

namespace kw {

ParcelFile file_of(const Parcel& parcel, std::string_view page_address) {
    const std::uint64_t number = digest_of(*parcel.stage) >> 40U;
    if (parcel.ghost) {
        return {fmt::format("kirkwood-ghost-{:06x}.txt", number), link_to(parcel, page_address) + '\n'};
    }
    return {fmt::format("kirkwood-stage-{:06x}.toml", number), parcel.stage->text};
}

std::future<Path> save_to_share(DataFolder& folder, ParcelFile file) {
    return folder.fetch([&folder, file = std::move(file)] {
        if (!folder.writable()) {
            throw Failure(tr("there is no data folder that can be written"));
        }
        const File lock = folder.lock();
        const Path name = path_of(file.name);
        Path path = folder.path() / "shared" / name;
        make_folder(path.parent_path());
        for (int number = 2; exists(symlink_status(path)); ++number) {
            if (is_regular_file(path) && file_size(path) == file.text.size() &&
                read_file(path, file.text.size()) == file.text) {
                return path;
            }
            path.replace_filename(
                fmt::format("{}-{}{}", name_of(name.stem()), number, name_of(name.extension())));
        }
        replace_file(path, file.text);
        return path;
    });
}

bool is_parcel_name(const Path& path) {
    const std::string extension = lowered(name_of(path.extension()));
    return extension == ".toml" || extension == ".txt";
}

bool is_stage_file(const Path& path) {
    return lowered(name_of(path.extension())) == ".toml";
}

std::string read_stage_bytes(const Path& path) {
    if (std::error_code unknown; file_size(path, unknown) > largest_stage_file_bytes && !unknown) {
        throw Failure(tr("{file} is larger than a stage's limit of {size} KiB", name_of(path),
                         largest_stage_bytes >> 10U));
    }
    return read_file(path, largest_stage_file_bytes);
}

Parcel load_parcel(const Path& path) {
    const std::string source = path == "-" ? untranslated("standard input") : name_of(path);
    std::string bytes = read_stage_bytes(path);
    // The reader can say what is wrong with a stage's own file, however little it looks like one.
    if (is_stage_file(path) && !looks_like_link(bytes)) {
        return {recognised(read_stage(std::move(bytes), source))};
    }
    try {
        return parcel_in(std::move(bytes), source);
    } catch (const BadCode& bad) {
        throw Failure(fmt::format("{}: {}", source, bad.what()));
    }
}

} // namespace kw
