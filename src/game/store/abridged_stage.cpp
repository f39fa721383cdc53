#include "game/store/abridged_stage.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/store/toml_statements.hpp"

namespace kw {
namespace {

bool is_proof_statement(const Statement& statement) {
    const std::string key = lowered(statement.text.substr(0, statement.value_start));
    return split(key, " \t\"'=") == std::vector<std::string_view>{"proof"};
}

/// Empty if the statement was only a comment.
std::string uncommented(const Statement& statement) {
    std::string kept;
    std::string_view rest = statement.text;
    for (const std::string_view comment : statement.comments) {
        const auto start = static_cast<std::size_t>(comment.data() - rest.data());
        kept += rest.substr(0, start);
        kept.erase(kept.find_last_not_of(" \t") + 1);
        rest.remove_prefix(start + comment.size());
    }
    return kept.empty() && !statement.comments.empty() ? "" : kept.append(rest);
}

} // namespace

SharedStage abridged(const Stage& stage) {
    const std::string whole = with_line_ending(stage.text, "\n");
    std::string text;
    for (const Statement& statement : statements_of(whole)) {
        text += is_proof_statement(statement) ? "" : uncommented(statement);
    }
    return read_stage(text, untranslated("the stage"));
}

} // namespace kw
