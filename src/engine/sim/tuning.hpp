#pragma once

#include "engine/sim/constant.hpp"

#include <future>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace kw {

/// The one function that sees config.hpp, so that an edit there rebuilds a single small file.
std::span<const Constant> built_in_constants();

/// Constants, with an index of their keys.
struct ConstantTable {
    explicit ConstantTable(std::span<const Constant> constants);

    const Constant* find(std::string_view key) const;

    std::vector<Constant> rows;
    std::unordered_map<std::string_view, std::size_t> places;
};

struct Records;

/// A mode's records, and the constants that they declare.
struct LoadedRecords {
    std::shared_ptr<const Records> records;
    ConstantTable constants;
};

/// The records of each mode. One mode's may be loaded only when they are first asked for.
using RecordsByMode = std::map<std::string_view, std::shared_future<LoadedRecords>>;

/// The constants of config.hpp and of the records, with whatever overrides were asked for, under one version
/// of the rules. It also holds the records themselves, for a RecordReader. Copies share all but the
/// overrides.
class Tuning {
public:
    explicit Tuning(std::span<const Constant> rows, RecordsByMode records = {});

    const RecordsByMode& records() const { return shared_->records; }
    int rules() const { return rules_; }

    /// The one place that turns a version into a tuning: the constants as that version of the rules has them,
    /// with the overrides kept. One that the version lacks can still be read, but is not listed.
    Tuning under_rules(int rules) const;

    /// Applies "KEY=VALUE". Throws Failure, naming the key, if it is unknown or the value is not allowed.
    void assign(std::string_view assignment);
    void set(std::string_view key, double value);
    void reset(std::string_view key) { overrides_.erase(key); }

    /// The constant with its present value, if any version has it.
    std::optional<Constant> find(std::string_view key) const;
    /// The constant with its present value. Throws Failure, with the nearest key, if no version has it.
    Constant at(std::string_view key) const;

    /// Whether these rules have such a constant.
    bool has(std::string_view key) const;
    float real(std::string_view key) const { return static_cast<float>(at(key).value); }
    int whole(std::string_view key) const { return static_cast<int>(at(key).value); }

    /// The constants of these rules whose keys start with `group` and a dot.
    std::vector<Constant> group(std::string_view group) const;
    /// Those of every group.
    std::vector<Constant> constants() const;
    /// The constants that have been given a value.
    std::vector<Constant> overrides() const;

    /// Changes with any value in the group, but not with the order of the rows.
    std::uint64_t fingerprint(std::string_view group) const;

private:
    struct Shared {
        ConstantTable config;
        RecordsByMode records;
    };

    const ConstantTable* table_of_records(std::string_view group) const;
    Constant resolved(Constant constant) const;

    std::shared_ptr<const Shared> shared_;
    std::map<std::string_view, double> overrides_;
    int rules_ = next_rules;
};

/// A value of this constant, as one would type it.
std::string spell(const Constant& constant, double value);

} // namespace kw
