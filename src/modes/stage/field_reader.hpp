#pragma once

#include "engine/data/fields.hpp"
#include "modes/stage/fields.hpp"

namespace kw {

/// Reads the declared fields of a stage's tables. Each fault throws Failure with its line.
class FieldReader {
public:
    /// The stage has its rules and its own records already.
    explicit FieldReader(const Stage& stage) : stage_(stage) {}

    Thing read_thing(const toml::node& node, Sort sort);

    /// The keys in `others` are left for the caller.
    void read_top(const toml::table& file, Stage& stage, std::span<const std::string_view> others);

private:
    template <class Owner>
    void read_table_into(Owner& owner, const toml::node& node, std::span<const StageField<Owner>> fields,
                         std::span<const std::string_view> others, std::string_view table_name);
    template <class Owner>
    FieldValue read_value(const toml::node& node, const StageField<Owner>& field);
    template <class Owner>
    std::string read_chosen(const toml::node& node, const StageField<Owner>& field);

    const Stage& stage_;
    std::map<const void*, std::vector<std::string_view>> choices_; ///< By field, as they are first needed.
};

} // namespace kw
