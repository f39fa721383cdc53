// Reading the fields of a record.
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/record_source.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// Keeps a fault for later, since it may only follow from a misspelt field.
void note_fault(const RecordReader& reader, const toml::node& node, std::string_view problem) {
    if (RecordSurvey* const survey = reader.survey(); survey != nullptr && survey->fault.empty()) {
        survey->fault = at_line_of(node, problem);
    }
}

/// The value of a field, or null. A survey notes that it was asked for, and adds it to the digest if
/// `digested`.
const toml::node* ask(const RecordSource& source, std::string_view field, bool digested = true,
                      bool needed = false) {
    RecordSurvey* const survey = source.reader.survey();
    const toml::node* found = nullptr;
    for (const toml::table* const layer : source.layers) {
        found = found != nullptr ? found : field_of(*layer, field);
        if (survey != nullptr) {
            survey->fields[layer].push_back(field);
        }
    }
    if (survey != nullptr && found != nullptr && digested && source.affects_play) {
        add_to_digest(survey->digest.add(field), *found);
    }
    if (found == nullptr && needed) {
        note_fault(source.reader, *source.layers.back(),
                   fmt::format("the {} {} needs '{}'", source.entry.kind, quote(source.entry.name), field));
    }
    return found;
}

const toml::table& table_at(const RecordSource& source, std::string_view field) {
    static const toml::table none;
    const toml::node* const node = ask(source, field);
    return node != nullptr ? read_table(*node) : none;
}

double number_at(const toml::node& node, const Quantity& quantity, Constant::Kind kind) {
    const Constant range{{}, kind, 0, quantity.least, quantity.most, {}, {}};
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    if (!value || !range.allows(*value)) {
        refuse(node,
               fmt::format("expected a {}number from {} to {}{}: {} ({})",
                           kind == Constant::Kind::whole ? "whole " : "", quantity.least, quantity.most,
                           node.is_string() ? ", without quotes" : "", quantity.meaning, quantity.unit));
    }
    return *value + 0.0; // Turns -0 into 0, which would hash differently.
}

/// The items of a list. A single value stands for a list of one.
std::vector<const toml::node*> items_of(const toml::node* node, std::size_t least, std::size_t most) {
    std::vector<const toml::node*> items;
    if (node != nullptr && node->is_array()) {
        std::ranges::transform(*node->as_array(), std::back_inserter(items),
                               [](const toml::node& item) { return &item; });
    } else if (node != nullptr) {
        items.push_back(node);
    }
    if (node != nullptr && (items.size() < least || items.size() > most)) {
        refuse(*node, least == most ? fmt::format("expected {} of these, not {}", most, items.size())
                                    : fmt::format("expected from {} to {} of these, not {}", least, most,
                                                  items.size()));
    }
    return items;
}

std::vector<const RecordEntry*> entries_of(const RecordReader& reader, std::string_view kind) {
    std::vector<const RecordEntry*> found;
    for (const RecordEntry& entry :
         (reader.survey() != nullptr ? reader.survey()->records : records_of(reader.tuning(), reader.mode()))
             .entries) {
        if (entry.kind == kind && entry.since <= reader.tuning().rules()) {
            found.push_back(&entry);
        }
    }
    return found;
}

/// A wrong name gives 0. It may only follow from a misspelt heading, so the fault is kept for later.
std::size_t place_among(const RecordReader& reader, const toml::node& node, std::string_view typed,
                        std::string_view what, std::span<const std::string_view> names) {
    const std::string name = lowered(trimmed(typed));
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    const bool comes_later =
        reader.survey() != nullptr &&
        std::ranges::any_of(reader.survey()->records.entries, [&](const RecordEntry& entry) {
            return entry.kind == what && entry.name == name;
        });
    note_fault(reader, node,
               comes_later
                   ? fmt::format(
                         "version {0} of the rules has this line, but not the {1} {2}; give that since = {0}",
                         reader.tuning().rules(), what, quote(name))
                   : no_such(what, typed, names));
    return 0;
}

/// Gives the value of a constant in play. While the records are loaded, it declares the constant.
double settle(const RecordReader& reader, std::string key, std::string meaning, Constant constant,
              const toml::node* node) {
    RecordSurvey* const survey = reader.survey();
    if (survey == nullptr) {
        return reader.tuning().at(key).value;
    }
    constant.key = survey->records.texts.emplace_back(std::move(key));
    constant.meaning = survey->records.texts.emplace_back(std::move(meaning));
    survey->constants.emplace_back(constant, node);
    survey->digest.add(constant.key);
    return constant.value;
}

/// Takes a constant's own range, unit and meaning. It must give all three unless its field has `usual` ones.
void read_quantity(const Fields& own, const Quantity* usual, Quantity& quantity) {
    const auto given = [&](std::string_view name) {
        return usual != nullptr ? own.find(name) : &own.need(name);
    };
    if (const auto range = items_of(given("range"), 2, 2); !range.empty()) {
        // The code that reads a declared field is safe only within the declared range.
        const Quantity widest = usual != nullptr && !usual->may_widen ? *usual : Quantity{-1e6, 1e6, {}, {}};
        quantity.least = read_number(*range[0], widest.least, widest.most);
        quantity.most = read_number(*range[1], quantity.least, widest.most);
    }
    quantity.unit = given("unit") != nullptr ? read_text(*given("unit")) : quantity.unit;
    quantity.meaning = given("meaning") != nullptr ? read_text(*given("meaning")) : quantity.meaning;
}

} // namespace

void add_to_digest(Hasher& digest, const toml::node& node) {
    if (const toml::array* const list = node.as_array()) {
        digest.add(list->size());
        for (const toml::node& item : *list) {
            add_to_digest(digest, item);
        }
    } else if (const toml::table* const table = node.as_table()) {
        for (const auto& [key, item] : *table) {
            add_to_digest(digest.add(std::string_view{lowered(key.str())}), item);
        }
    } else {
        digest.add(std::string_view{lowered(trimmed(node.value_or(std::string_view{})))}, node.value_or(0.0),
                   node.value_or(false));
    }
}

double read_constant(const RecordSource& source, std::string_view field, const Quantity* usual,
                     Constant::Kind kind) {
    Quantity quantity = usual != nullptr ? *usual : Quantity{};
    std::string key =
        quantity.keyed_by_record ? source.entry.name : source.entry.name + '_' + std::string{field};
    const toml::node* value = nullptr;
    // From the oldest layer to the latest, so that a later one keeps the range of an earlier one.
    for (std::size_t i = source.layers.size(); i > 0; --i) {
        const toml::node* const node = field_of(*source.layers[i - 1], field);
        value = node != nullptr ? node : value;
        if (node == nullptr || !node->is_table()) {
            continue;
        }
        const Fields own{*node, "a constant", "value range unit meaning whole key"};
        read_quantity(own, usual, quantity);
        key = own.find("key") != nullptr ? read_name(own.need("key"), read_text(own.need("key"))) : key;
        bool whole = false;
        own.read("whole", whole);
        kind = whole ? Constant::Kind::whole : kind;
        value = &own.need("value");
    }
    return settle(
        source.reader, fmt::format("{}.{}", source.reader.mode(), key),
        source.reader.survey() == nullptr ? "" : fmt::format("{}: {}", source.entry.name, quantity.meaning),
        {{}, kind, number_at(*value, quantity, kind), quantity.least, quantity.most, quantity.unit, {}},
        value);
}

Record::Record(const RecordSource& source)
    : name(source.entry.name), released(source.entry.released), source_(&source) {}

double Record::constant(std::string_view field, const Quantity& quantity, Constant::Kind kind,
                        Otherwise<double> otherwise) const {
    return ask(*source_, field, false, !otherwise) != nullptr
               ? read_constant(*source_, field, &quantity, kind)
               : otherwise.value_or(quantity.least);
}

float Record::real(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise) const {
    return static_cast<float>(constant(field, quantity, Constant::Kind::real, otherwise));
}

int Record::whole(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise) const {
    return static_cast<int>(constant(field, quantity, Constant::Kind::whole, otherwise));
}

float Record::number(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise) const {
    const toml::node* const node = ask(*source_, field, true, !otherwise);
    return static_cast<float>(node != nullptr ? number_at(*node, quantity, Constant::Kind::real)
                                              : otherwise.value_or(quantity.least));
}

int Record::count(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise) const {
    const toml::node* const node = ask(*source_, field, true, !otherwise);
    return static_cast<int>(node != nullptr ? number_at(*node, quantity, Constant::Kind::whole)
                                            : otherwise.value_or(quantity.least));
}

std::vector<float> Record::numbers(std::string_view field, std::size_t size, const Quantity& quantity) const {
    std::vector<float> found(size);
    std::ranges::transform(items_of(ask(*source_, field), size, size), found.begin(),
                           [&](const toml::node* item) {
                               return static_cast<float>(number_at(*item, quantity, Constant::Kind::real));
                           });
    return found;
}

int Record::copies_at_start() const {
    return source_->reader.choice(
        std::string{name} + "_start",
        {0, 5, "copies", fmt::format("{}: copies at the start, as --upgrade gives", name)}, true);
}

bool Record::flag(std::string_view field, bool otherwise) const {
    const toml::node* const node = ask(*source_, field);
    return node != nullptr ? read_flag(*node) : otherwise;
}

std::string_view Record::words(std::string_view field, Otherwise<std::string_view> otherwise) const {
    const toml::node* const node = ask(*source_, field, false, !otherwise);
    const std::string_view text = node != nullptr ? read_text(*node) : otherwise.value_or("");
    RecordSurvey* const survey = source_->reader.survey();
    for (std::size_t brace = text.find('{'); survey != nullptr && brace != std::string_view::npos;
         brace = text.find('{', brace + 1)) {
        const std::string_view key = text.substr(brace + 1, text.find_first_of("|}", brace) - brace - 1);
        if (!key.empty()) {
            survey->records.mentions.push_back({node, std::string{key}});
        }
    }
    return text;
}

std::string_view Record::sound(std::string_view field, Otherwise<std::string_view> otherwise) const {
    const toml::node* const node = ask(*source_, field, false, !otherwise);
    if (RecordSurvey* const survey = source_->reader.survey(); survey != nullptr && node != nullptr) {
        survey->records.mentions.push_back({node, std::string{read_text(*node)}, true});
    }
    return node != nullptr ? read_text(*node) : otherwise.value_or("");
}

std::size_t Record::choice(std::string_view field, std::span<const std::string_view> names,
                           Otherwise<std::size_t> otherwise) const {
    const toml::node* const node = ask(*source_, field, true, !otherwise);
    return node != nullptr ? read_choice(*node, field, names) : otherwise.value_or(0);
}

std::vector<std::size_t> Record::places_named(std::string_view field, std::string_view kind,
                                              std::size_t least, std::size_t most) const {
    std::vector<std::size_t> places;
    for (const toml::node* const item : items_of(ask(*source_, field, true, least > 0), least, most)) {
        places.push_back(
            place_among(source_->reader, *item, read_text(*item), kind, source_->reader.names(kind)));
    }
    places.resize(std::max(places.size(), least));
    return places;
}

Outline Record::points(std::string_view field) const {
    Outline outline;
    const Quantity coordinate{-200, 200, "u", "a point's x or y"};
    for (const toml::node* const point : items_of(ask(*source_, field), 0, Outline::capacity)) {
        if (!point->is_array() || point->as_array()->size() != 2) {
            refuse(*point, "expected a list of points, such as [[10, 0], [-5, 8]]");
        }
        outline.add({number_at((*point->as_array())[0], coordinate, Constant::Kind::real),
                     number_at((*point->as_array())[1], coordinate, Constant::Kind::real)});
    }
    return outline;
}

std::vector<std::pair<std::size_t, float>> Record::amounts(std::string_view field,
                                                           std::span<const std::string_view> names,
                                                           const Quantity& quantity) const {
    std::vector<std::pair<std::size_t, float>> found;
    for (const auto& [key, node] : table_at(*source_, field)) {
        found.emplace_back(place_among(source_->reader, node, key.str(), "effect", names),
                           number_at(node, quantity, Constant::Kind::real));
    }
    return found;
}

Changes Record::changes(std::string_view field) const {
    Changes found;
    for (const auto& [key, node] : table_at(*source_, field)) {
        found.emplace_back(key.str(), read_number(node, -1e6, 1e6));
        if (RecordSurvey* const survey = source_->reader.survey()) {
            survey->records.mentions.push_back(
                {&node, fmt::format("{}.{}", source_->reader.mode(), key.str()), false, found.back().second});
        }
    }
    return found;
}

void Record::for_each_part(std::string_view field, std::size_t least, std::size_t most,
                           const std::function<void(const RecordSource&)>& visit) const {
    for (const toml::node* const item : items_of(ask(*source_, field, false, least > 0), least, most)) {
        if (RecordSurvey* const survey = source_->reader.survey();
            survey != nullptr && source_->affects_play) {
            survey->digest.add(field);
        }
        visit({source_->reader, source_->entry, {&read_table(*item)}, source_->affects_play});
    }
}

bool Record::has(std::string_view field) const {
    return ask(*source_, field, false) != nullptr;
}

void Record::require(std::string_view field) const {
    ask(*source_, field, false, true);
}

void Record::check(bool holds, std::string_view field, std::string_view problem) const {
    if (!holds) {
        const toml::node* const node = ask(*source_, field, false);
        note_fault(source_->reader, node != nullptr ? *node : *source_->layers.back(), problem);
    }
}

int RecordReader::choice(std::string_view key, const Quantity& quantity, bool optional) const {
    Constant constant{{}, Constant::Kind::whole, quantity.least, quantity.least, quantity.most, quantity.unit,
                      {}};
    constant.optional = optional;
    const double value =
        settle(*this, fmt::format("{}.{}", mode_, key), std::string{quantity.meaning}, constant, nullptr);
    if (value > quantity.most) {
        throw UsageError(fmt::format("{}.{} is at most {} in these rules", mode_, key, quantity.most));
    }
    return static_cast<int>(value);
}

std::span<const std::string_view> RecordReader::names(std::string_view kind) const {
    const auto [known, is_new] = names_.try_emplace(kind);
    for (const RecordEntry* const entry :
         is_new ? entries_of(*this, kind) : std::vector<const RecordEntry*>{}) {
        known->second.emplace_back(entry->name);
    }
    return known->second;
}

void RecordReader::check(bool holds, std::string_view kind, std::size_t place,
                         std::string_view problem) const {
    if (!holds) {
        note_fault(*this, *entries_of(*this, kind).at(place)->layers.back().second, problem);
    }
}

void RecordReader::for_each(std::string_view kind, bool affects_play, std::size_t least, std::size_t most,
                            const std::function<void(const RecordSource&)>& visit) const {
    const std::vector<const RecordEntry*> entries = entries_of(*this, kind);
    if (entries.size() < least || entries.size() > most) {
        throw Failure(fmt::format("assets/{} must have from {} to {} records of the kind {}, not {}", mode_,
                                  least, most, kind, entries.size()));
    }
    if (survey_ != nullptr) {
        survey_->kinds.insert(kind);
    }
    for (const RecordEntry* const entry : entries) {
        if (survey_ != nullptr && affects_play) {
            survey_->digest.add(kind, std::string_view{entry->name}, entry->released);
        }
        visit({*this, *entry, entry->layers_under(tuning_.rules()), affects_play});
    }
}

} // namespace kw
