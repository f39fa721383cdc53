#include "game/share/archive.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "game/replay/bytes.hpp"
#include "game/replay/packing.hpp"

#include <algorithm>
#include <array>

namespace kw {
namespace {

constexpr std::string_view archive_signature = "\x89KWD\r\n\x1a\n";
constexpr std::size_t archive_header_bytes = archive_signature.size() + 2 + 4 + 4;
constexpr std::size_t largest_unpacked_archive = 2 * largest_archive_bytes;
constexpr std::size_t most_archived_files = 20'000;
constexpr std::size_t longest_archived_name = 120;
constexpr std::int64_t latest_archived_time = 7'258'118'400; ///< The year 2200, which every clock can hold.

/// No stream of zlib's unpacks to more than this many times its size.
constexpr std::uint64_t best_packing_ratio = 1032;

/// Windows takes these for devices, in any folder and with any extension.
bool names_a_device(std::string_view name) {
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    const std::string word = lowered(trimmed(name.substr(0, name.find('.'))));
    const bool has_a_number = word.size() > 3 && word.size() <= 5 && (word[3] < 'a' || word[3] > 'z');
    return std::ranges::count(devices, word) > 0 ||
           (has_a_number && (word.starts_with("com") || word.starts_with("lpt")));
}

ArchivedFile take_archived_file(ByteReader& in) {
    constexpr auto last_kind = static_cast<std::uint64_t>(ArchivedFile::Kind::received_ghost);
    ArchivedFile file{static_cast<ArchivedFile::Kind>(in.varint(last_kind, ""))};
    file.name = in.text();
    const std::uint64_t seconds = in.varint(latest_archived_time, "");
    file.written += std::chrono::seconds{static_cast<std::int64_t>(seconds)};
    file.bytes = in.text();
    return file;
}

Archive archived_files_in(std::string_view body) {
    Archive archive;
    try {
        for (ByteReader in{body}; !in.rest.empty() && archive.size() <= most_archived_files;) {
            archive.push_back(take_archived_file(in));
        }
    } catch (const Failure&) {
        refuse_damaged_archive();
    }
    const auto has_plain_name = [](const ArchivedFile& file) { return file.name == plain_name(file.name); };
    if (archive.size() > most_archived_files || !std::ranges::all_of(archive, has_plain_name)) {
        refuse_damaged_archive();
    }
    return archive;
}

} // namespace

void refuse_damaged_archive() {
    throw Failure(tr("The file is damaged. Export it again."));
}

void refuse_newer_archive() {
    throw Failure(tr("The file is from a newer Kirkwood. Update this one, and try again."));
}

std::string plain_name(std::string_view name) {
    constexpr std::u32string_view special = U"/\\:*?\"<>|\x7f";
    std::string plain = name.empty() || name.starts_with('.') ? "_" : "";
    while (!name.empty()) {
        const char32_t letter = take_character(name);
        const std::size_t before = plain.size();
        append_character(plain,
                         letter < U' ' || special.find(letter) != std::u32string_view::npos ? U'_' : letter);
        if (plain.size() > longest_archived_name) {
            plain.resize(before);
            break;
        }
    }
    return names_a_device(plain) ? plain_name('_' + plain) : plain;
}

std::string encode_archive(const Archive& archive) {
    std::string body;
    for (const ArchivedFile& file : archive) {
        const std::int64_t seconds = file.written.time_since_epoch().count();
        put_varint(body, static_cast<std::uint64_t>(file.kind));
        put_text(body, file.name);
        put_varint(body,
                   static_cast<std::uint64_t>(std::clamp<std::int64_t>(seconds, 0, latest_archived_time)));
        put_text(body, file.bytes);
    }
    const bool is_too_much = archive.size() > most_archived_files || body.size() > largest_unpacked_archive;
    const std::string stream = is_too_much ? std::string{} : packed(body);
    if (is_too_much || archive_header_bytes + stream.size() + 4 > largest_archive_bytes) {
        throw Failure(tr("There is too much for one file."));
    }
    std::string out{archive_signature};
    put_fixed(out, archive_version, 2);
    put_fixed(out, stream.size(), 4);
    put_fixed(out, body.size(), 4);
    out += stream;
    put_fixed(out, checksum_of(out), 4);
    return out;
}

Archive decode_archive(std::string_view bytes) {
    if (!bytes.starts_with(archive_signature)) {
        throw Failure(tr("The file is not one that Kirkwood has exported."));
    }
    ByteReader in{bytes.substr(archive_signature.size())};
    if (bytes.size() < archive_header_bytes) {
        refuse_damaged_archive();
    }
    const std::uint64_t version = in.fixed(2);
    if (version > archive_version) {
        refuse_newer_archive();
    }
    const std::uint64_t packed_size = in.fixed(4);
    const std::uint64_t body_size = in.fixed(4);
    if (version == 0 || in.rest.size() != packed_size + 4) {
        refuse_damaged_archive();
    }
    const std::string_view stream = in.take(packed_size);
    if (in.fixed(4) != checksum_of(bytes.substr(0, bytes.size() - 4)) ||
        body_size > std::min<std::uint64_t>(largest_unpacked_archive, best_packing_ratio * packed_size)) {
        refuse_damaged_archive();
    }
    const std::optional<std::string> body = unpacked(stream, static_cast<std::size_t>(body_size));
    if (!body) {
        refuse_damaged_archive();
    }
    return archived_files_in(*body);
}

} // namespace kw
