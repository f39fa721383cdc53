#include "game/store/try_file.hpp"

#include "engine/core/translation.hpp"
#include "game/store/table_reader.hpp"

#include <cmath>

namespace kw {
namespace {

constexpr EnumArray<Measure, std::string_view> stored_measures{{"time", "throws", "score"}};

TryResult read_result(TableReader& in) {
    const auto measure = in.choice("measure", stored_measures);
    const auto ticks = in.whole("ticks", 0, INT32_MAX);
    const auto result = in.read("result", untranslated("a number"), [](const toml::node& node) {
        const double number = number_in(&node).value_or(NAN);
        return std::isfinite(number) && number >= 0 ? std::optional{number} : std::nullopt;
    });
    if (!measure || !result || !ticks) {
        return {};
    }
    return {*measure, *result, static_cast<int>(*ticks)};
}

} // namespace

std::optional<Script> StoredTry::script_for(const Stage& played) const {
    try {
        Script script{commands, "commands", {played.players(), stage_ticks_per_second}};
        return script.ticks() > 0 ? std::optional{std::move(script)} : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

std::string commands_to_store(const Script& script) {
    std::string text = script.text();
    return text.size() <= largest_document / 4 * 3 ? text : ""; // Each line's end takes two bytes there.
}

SharedTry read_try(const Path& path, Warnings& warnings) {
    return read_try(open_document(path, try_file_version, false, warnings), warnings);
}

SharedTry read_try(const Document& document, Warnings& warnings) {
    const Path& path = document.path;
    if (!document.writable) {
        return nullptr;
    }
    TableReader in{.document = document, .warnings = &warnings, .keys = {"version"}};
    const std::optional<std::uint64_t> stage = parse_unsigned(in.text("stage").value_or(""), 16);
    if (!stage) {
        warnings.push_back(
            fmt::format(untranslated("{} names no stage. It is left as it is."), name_of(path.filename())));
        return nullptr;
    }
    return std::make_shared<const StoredTry>(StoredTry{.stage = *stage,
                                                       .title = in.text("title").value_or(""),
                                                       .result = read_result(in),
                                                       .assisted = in.flag("assisted"),
                                                       .name = in.text("name").value_or(""),
                                                       .commands = in.text("commands").value_or("")});
}

void write_try(const Path& path, const StoredTry& stored) {
    Document document{path};
    document.table = toml::table{{"stage", fmt::format("{:016x}", stored.stage)},
                                 {"title", stored.title},
                                 {"commands", stored.commands}};
    if (stored.has_result()) {
        document.table.insert("measure", stored_measures[stored.result.measure]);
        document.table.insert("result", stored.result.value);
        document.table.insert("ticks", stored.result.ticks);
        document.table.insert("assisted", stored.assisted);
    } else {
        document.table.insert("name", stored.name);
    }
    make_folder(path.parent_path());
    document.save(try_file_version);
}

} // namespace kw
