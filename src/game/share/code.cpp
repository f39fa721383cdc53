#include "game/share/code.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/share/deflated.hpp"
#include "game/share/packed_commands.hpp"
#include "modes/stage/stock.hpp"

namespace kw {
namespace {

// The first byte says which parts come before the stage's text.
constexpr unsigned has_proof_part = 1;
constexpr unsigned has_ghost_part = 2;

constexpr std::size_t longest_ghost_name = 48; // In bytes.

Script blank_script(std::size_t players) {
    return {"", "ghost", {players, stage_ticks_per_second}};
}

std::vector<Commands> ticks_of(const Script& script, std::size_t players) {
    std::vector<Commands> ticks(static_cast<std::size_t>(script.ticks()));
    for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
        std::copy_n(script.at(static_cast<int>(tick)).begin(), players, ticks[tick].begin());
    }
    return ticks;
}

Script script_of(std::span<const Commands> ticks, std::size_t players) {
    Script script = blank_script(players);
    for (const Commands& commands : ticks) {
        check_intact(std::all_of(commands.begin() + static_cast<std::ptrdiff_t>(players), commands.end(),
                                 [](const Command& command) { return command == Command{}; }),
                     untranslated("its ghost has more players than its stage"));
        script.add_tick(commands);
    }
    return script;
}

/// As `Script::text`, but a line at a time, so that it can stop once there are more than `most` bytes.
std::string proof_text(std::span<const Commands> ticks, std::size_t most) {
    std::string text;
    while (!ticks.empty()) {
        const auto next =
            std::ranges::find_if(ticks, [&](const Commands& each) { return each != ticks.front(); });
        const auto count = static_cast<std::size_t>(next - ticks.begin());
        text += script_of(ticks.first(count), max_players).text();
        ticks = ticks.subspan(count);
        if (text.size() > most) {
            throw BadCode(BadCode::Fault::oversized);
        }
    }
    return text;
}

/// What a code's bytes say, before the stage is read.
struct ParcelParts {
    std::string text;
    std::optional<std::vector<Commands>> ghost;
    std::string ghost_name;
};

ParcelParts parts_of(ByteReader bytes) {
    const std::uint64_t listed =
        bytes.varint(has_proof_part | has_ghost_part, untranslated("its list of parts"));
    ParcelParts parts;
    std::size_t proof_place = 0;
    std::vector<Commands> proof;
    if ((listed & has_proof_part) != 0) {
        proof_place = static_cast<std::size_t>(
            bytes.varint(longest_stage_text, untranslated("the place of its proof")));
        proof = read_commands(bytes, longest_proof_ticks);
    }
    if ((listed & has_ghost_part) != 0) {
        parts.ghost_name = printable(bytes.text(), longest_ghost_name);
        parts.ghost = read_commands(bytes, longest_proof_ticks);
    }
    parts.text = inflated_stage(bytes.rest);
    check_intact(proof_place <= parts.text.size(), untranslated("its proof is outside its stage"));
    parts.text.insert(proof_place, proof_text(proof, longest_stage_text - parts.text.size()));
    return parts;
}

/// Gives what `read` does. The checksum was right, so a part that makes no sense was made that way, and the
/// player needs no more detail.
template <class Read>
auto or_damaged(Read read) {
    try {
        return read();
    } catch (const BadCode&) {
        throw;
    } catch (const Failure&) {
        throw BadCode(BadCode::Fault::damaged);
    }
}

} // namespace

std::string code_of(const Parcel& parcel) {
    const Stage& stage = *parcel.stage;
    if (parcel.ghost && parcel.ghost->ticks() > longest_proof_ticks) {
        throw Failure(tr_n("a run of more than {n} minute cannot be sent",
                           "a run of more than {n} minutes cannot be sent", longest_proof_seconds / 60));
    }
    // A proof that stands in the text just as the game writes it is taken out, and packed as commands.
    std::string text = stage.text;
    const std::string proof = stage.proof ? stage.proof->text() : "";
    const std::size_t proof_place = proof.empty() ? std::string::npos : text.find(proof);

    std::string bytes;
    put_varint(bytes,
               (proof_place != std::string::npos ? has_proof_part : 0) | (parcel.ghost ? has_ghost_part : 0));
    if (stage.proof && proof_place != std::string::npos) {
        text.erase(proof_place, proof.size());
        put_varint(bytes, proof_place);
        put_commands(bytes, ticks_of(*stage.proof, stage.players()));
    }
    if (parcel.ghost) {
        put_text(bytes, printable(parcel.ghost_name, longest_ghost_name));
        put_commands(bytes, ticks_of(*parcel.ghost, stage.players()));
    }
    return letters_of(bytes + deflated_stage(text));
}

Parcel unpack_parcel(std::string_view bytes) {
    ParcelParts parts = or_damaged([&] { return parts_of({bytes}); });
    // Translators: this takes the place of a file's name, before a colon and what is wrong.
    Parcel parcel{.stage = recognised(read_stage(std::move(parts.text), tr("the stage in the code"))),
                  .ghost_name = parts.ghost_name};
    if (parts.ghost) {
        const std::vector<Commands>& ticks = *parts.ghost;
        parcel.ghost = or_damaged([&] { return script_of(ticks, parcel.stage->players()); });
    }
    return parcel;
}

} // namespace kw
