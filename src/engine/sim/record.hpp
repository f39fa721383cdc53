// How a mode declares a kind of record. Each field is one line, from which come its reading, its errors and
// its tuning key:
//
//     struct EnemyType : Record {
//         using Record::Record;
//         float hull = real("hull", {1, 10000, "shots", "hull"});              // crossing.saucer_hull
//         float spin = number("spin", {-20, 20, "rad/s", "steady spin"}, 0);   // 0 if it is left out
//     };
//
//     std::vector<EnemyType> enemies = reader.all<EnemyType>("enemy");         // each [enemy.NAME], in order
#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/core/geometry.hpp"
#include "engine/sim/tuning.hpp"

#include <functional>

namespace kw {

struct RecordSource;
struct RecordSurvey;

/// The range, unit and meaning of a number in a record. The meaning follows the record's name and a colon.
struct Quantity {
    double least;
    double most;
    std::string_view unit;
    std::string_view meaning;
    bool keyed_by_record = false; ///< The number's tuning key is MODE.NAME, without the field.
    bool may_widen = false;       ///< A record may give it a range that is not within this one.
};

/// Values for some of a mode's constants, which are named without the mode.
using Changes = std::vector<std::pair<std::string_view, double>>;

/// The base of every kind of record. A field that is given no `otherwise` must be in the file. The protected
/// members throw Failure with the file and the line, and are only for use while the record is constructed.
class Record {
public:
    explicit Record(const RecordSource& source);

    std::string_view name; ///< The record's name in its file, such as "saucer".
    bool released;         ///< False for a record that no released version of the rules has yet.

protected:
    template <class T>
    using Otherwise = std::optional<T>;

    /// A number that is also the tuning key MODE.NAME_FIELD, if the record gives it.
    float real(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise = {}) const;
    int whole(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise = {}) const;

    /// A number that is no tuning key.
    float number(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise = {}) const;
    int count(std::string_view field, const Quantity& quantity, Otherwise<double> otherwise = {}) const;

    /// A list of exactly `size` numbers, which are no tuning keys. It is all 0 if it is left out.
    std::vector<float> numbers(std::string_view field, std::size_t size, const Quantity& quantity) const;

    /// How many copies of this upgrade a run starts with. It is the tuning key MODE.NAME_start, and no field.
    int copies_at_start() const;

    bool flag(std::string_view field, bool otherwise = false) const;

    /// Text for players, with figures as in modes/words.hpp. It never affects play.
    std::string_view words(std::string_view field, Otherwise<std::string_view> otherwise = {}) const;

    /// The name of a sound in assets/sounds.
    std::string_view sound(std::string_view field, Otherwise<std::string_view> otherwise = {}) const;

    /// Which of the `names` the field is.
    std::size_t choice(std::string_view field, std::span<const std::string_view> names,
                       Otherwise<std::size_t> otherwise = {}) const;
    template <class Enum>
    Enum choice(std::string_view field, const EnumArray<Enum, std::string_view>& names,
                Enum otherwise) const {
        return static_cast<Enum>(choice(field, names.values, static_cast<std::size_t>(otherwise)));
    }
    /// The thing that the field names, or else the first.
    template <class Thing>
    Thing choice(std::string_view field, const std::vector<std::pair<std::string_view, Thing>>& named) const {
        std::vector<std::string_view> names(named.size());
        std::ranges::transform(named, names.begin(), [](const auto& each) { return each.first; });
        return named[choice(field, names, 0)].second;
    }

    /// The records of a kind that the field names, as places in `RecordReader::all`. It has a name or a list.
    template <class Index>
    std::vector<Index> links(std::string_view field, std::string_view kind, std::size_t least,
                             std::size_t most) const {
        std::vector<Index> found;
        for (const std::size_t place : places_named(field, kind, least, most)) {
            found.push_back(static_cast<Index>(place));
        }
        return found;
    }
    template <class Index>
    std::optional<Index> link(std::string_view field, std::string_view kind) const {
        const std::vector<Index> found = links<Index>(field, kind, 0, 1);
        return found.empty() ? std::nullopt : std::optional{found[0]};
    }

    /// A list of points, each as [x, y]. It is empty if it is left out.
    Outline points(std::string_view field) const;

    /// A table of numbers by name, each as the place of its name in `names`, and its number.
    std::vector<std::pair<std::size_t, float>>
    amounts(std::string_view field, std::span<const std::string_view> names, const Quantity& quantity) const;

    /// A table of values for the mode's constants.
    Changes changes(std::string_view field) const;

    /// The tables within this one, which are read as records themselves. The field has one table or a list.
    template <class Part>
    std::vector<Part> parts(std::string_view field, std::size_t least, std::size_t most) const {
        std::vector<Part> found;
        for_each_part(field, least, most, [&](const RecordSource& source) { found.emplace_back(source); });
        return found;
    }
    template <class Part>
    std::optional<Part> part(std::string_view field) const {
        const std::vector<Part> found = parts<Part>(field, 0, 1);
        return found.empty() ? std::nullopt : std::optional{found[0]};
    }

    bool has(std::string_view field) const;

    /// Refuses the record if it lacks the field.
    void require(std::string_view field) const;

    /// Refuses the record unless `holds`, at the field's line if it has the field.
    void check(bool holds, std::string_view field, std::string_view problem) const;

private:
    double constant(std::string_view field, const Quantity& quantity, Constant::Kind kind,
                    Otherwise<double> otherwise) const;
    std::vector<std::size_t> places_named(std::string_view field, std::string_view kind, std::size_t least,
                                          std::size_t most) const;
    void for_each_part(std::string_view field, std::size_t least, std::size_t most,
                       const std::function<void(const RecordSource&)>& visit) const;

    const RecordSource* source_;
};

/// One mode's records, as one version of its rules has them.
class RecordReader {
public:
    /// The version is the one that `tuning` is under.
    RecordReader(const Tuning& tuning, std::string_view mode) : tuning_(tuning), mode_(mode) {}

    /// For loading: the values are the files' own, and all that is read is noted in `survey`.
    RecordReader(const Tuning& tuning, std::string_view mode, RecordSurvey& survey)
        : tuning_(tuning), mode_(mode), survey_(&survey) {}

    /// The records of a kind: the oldest version's first, and then in the order of their files and lines.
    template <class Kind>
    std::vector<Kind> all(std::string_view kind, std::size_t least = 0, std::size_t most = 255) const {
        std::vector<Kind> found;
        for_each(kind, true, least, most, [&](const RecordSource& source) { found.emplace_back(source); });
        return found;
    }

    /// The records of a kind, for the fields that only draw or sound. An edit of one leaves the game stock.
    template <class Kind>
    std::vector<Kind> looks(std::string_view kind) const {
        std::vector<Kind> found;
        for_each(kind, false, 0, SIZE_MAX, [&](const RecordSource& source) { found.emplace_back(source); });
        return found;
    }

    /// The tuning key MODE.KEY, which chooses among records. Its stock value is its least. If `optional`, a
    /// replay has it only when it is not.
    int choice(std::string_view key, const Quantity& quantity, bool optional = false) const;

    /// The names of the records of a kind, in the order of `all`. They last as long as the reader.
    std::span<const std::string_view> names(std::string_view kind) const;

    /// Refuses the record at this place in `all`, unless `holds`. It is for a fault that lies between
    /// records.
    void check(bool holds, std::string_view kind, std::size_t place, std::string_view problem) const;

    const Tuning& tuning() const { return tuning_; }
    std::string_view mode() const { return mode_; }
    RecordSurvey* survey() const { return survey_; }

private:
    void for_each(std::string_view kind, bool affects_play, std::size_t least, std::size_t most,
                  const std::function<void(const RecordSource&)>& visit) const;

    const Tuning& tuning_;
    std::string_view mode_;
    RecordSurvey* survey_ = nullptr;
    mutable std::map<std::string_view, std::vector<std::string_view>> names_; ///< By kind, once asked for.
};

/// The records of one kind, by an enum that has no named members.
template <class Index, class Kind>
struct RecordList : std::vector<Kind> {
    const Kind& operator[](Index index) const { return this->data()[static_cast<std::size_t>(index)]; }
    Index index_of(const Kind& record) const { return static_cast<Index>(&record - this->data()); }
};

} // namespace kw
