#include "support/parcels.hpp"

#include "engine/input/aids.hpp"
#include "game/share/deflated.hpp"
#include "game/share/packed_commands.hpp"
#include "modes/stage/stock.hpp"
#include "support/catch.hpp"

namespace kw::test {
namespace {

using CodeFault = BadCode::Fault;

std::optional<CodeFault> fault_in(const std::string& text) {
    try {
        parcel_in(text, "test");
        return std::nullopt;
    } catch (const BadCode& bad) {
        return bad.fault;
    }
}

std::string sample_code() {
    return code_of({scattered_stage(6, "30 thrust\n12 left fire\n")});
}

/// `text` with `between` after every `pitch` characters.
std::string broken_up(std::string_view text, std::size_t pitch, std::string_view between) {
    std::string broken;
    for (std::size_t place = 0; place < text.size(); place += pitch) {
        broken.append(text.substr(place, pitch)).append(between);
    }
    return broken;
}

enum class MadeUpHand : std::uint8_t { keys, finger, pad };

/// A hand that presses or lets go of a button four times a second, and swings a thumb to a new place each
/// second. A swing takes 0.4 s, the thumb trembles, and the device reports it 60 times a second.
Script made_up_run(MadeUpHand hand, int seconds) {
    constexpr float turn = 0.04f; // Radians in a tick.
    Rng rng{11};
    Script script = script_from("");
    Commands commands{};
    Command& command = commands[0];
    Vec2 thumb{1, 0};
    Vec2 swing{};
    float heading = 0;
    for (int tick = 0; tick < seconds * stage_ticks_per_second; ++tick) {
        if (rng.chance(1.0f / 30)) {
            const std::array buttons{Action::thrust, Action::fire, Action::grab, Action::left, Action::right};
            const auto which = static_cast<std::size_t>(rng.between(0, hand == MadeUpHand::keys ? 4 : 2));
            command.held.bits ^= holding({buttons[which]})[0].held.bits;
        }
        if (tick % 120 == 0) {
            swing = (direction(rng.uniform(0, tau)) - thumb) / 24.0f;
        }
        if (tick % 2 == 0) {
            thumb += tick % 120 < 48 ? swing : Vec2{};
            thumb += direction(rng.uniform(0, tau)) * 0.004f;
        }
        if (hand == MadeUpHand::finger) {
            command.stick_x = stick_toward(glm::round(thumb * 50.0f), heading, turn); // In whole points.
            heading += turn * static_cast<float>(command.stick_x) / Command::stick_full;
        } else if (hand == MadeUpHand::pad) {
            command.stick_x = quantise_stick(std::clamp(thumb.x, -1.0f, 1.0f));
            command.stick_y = quantise_stick(std::clamp(thumb.y, -1.0f, 1.0f));
        }
        script.add_tick(commands);
    }
    return script;
}

} // namespace

TEST_CASE("A code gives back a stage's very text, however its proof is written, and its ghost") {
    const std::string proof =
        GENERATE(std::string{}, std::string{"30 thrust\n5 stick=0.252,-1\n"},
                 std::string{"  30 THRUST # go\n\n10 thrust\n"}, noisy_script(300).text());
    const Parcel sent{scattered_stage(4, proof), noisy_script(500), "Zoë"};
    const std::string code = code_of(sent);
    CHECK(std::ranges::all_of(code, [](unsigned char letter) { return std::isalnum(letter) != 0; }));
    const Parcel got = parcel_in(code, "test");
    CHECK(got.stage->text == sent.stage->text);
    CHECK(got.ghost.value().text() == sent.ghost.value().text());
    CHECK(got.ghost_name == "Zoë");
    CHECK_FALSE(parcel_in(code_of({sent.stage}), "test").ghost);
}

TEST_CASE("A ghost of two players travels whole") {
    const SharedStage stage = read_stage(
        "[[start]]\nx = 100\ny = 100\n[[start]]\nx = 100\ny = 300\n[[rocks]]\nx = 600\ny = 300\n", "test");
    const Script ghost = noisy_script(200, 2);
    CHECK(parcel_in(code_of({stage, ghost}), "test").ghost.value().text() == ghost.text());
}

TEST_CASE("A code of version 1 opens as it always has") {
    const Parcel parcel = parcel_in(contents(fixture("codes/version-1.txt")), "test");
    CHECK(parcel.stage->text == contents(fixture("codes/version-1.toml")));
    CHECK(parcel.ghost.value().text() == "3 fire\n2 stick=0,0.504\n400 thrust\n");
    CHECK(parcel.ghost_name == "ADA");
}

TEST_CASE("Every stock trial's link fits a chat message") {
    for (const std::string_view name : stock_trial_names()) {
        INFO(name);
        const std::string link = link_to({stock_stage(name)}, "https://example.org/kirkwood/");
        CHECK(link.size() < 2000);
        CHECK(parcel_in(link, "test").stage->name == name);
    }
}

TEST_CASE("A stage of twenty things with a proof of twenty seconds fits a chat message, by any hand") {
    const MadeUpHand hand = GENERATE(MadeUpHand::keys, MadeUpHand::finger, MadeUpHand::pad);
    const SharedStage stage = scattered_stage(20, made_up_run(hand, 20).text());
    const std::string link = link_to({stage}, "https://example.org/kirkwood/");
    CHECK(link.size() < 2000);
    CHECK(parcel_in(link, "test").stage->text == stage->text);
}

TEST_CASE("A link reads the same however a chat or mail program has dressed it") {
    const std::string code = sample_code();
    const std::string link = "https://example.org/k.html#stage=" + code;
    const std::vector<std::string> dressed{
        code,
        " \t" + code + "\r\n",
        "<" + link + ">",
        "\"" + link + "\"",
        "“" + link + "”.",
        "`" + code + "`",
        "Try KW1 (it's 100% hard): " + link + ", and tell me!",
        "score = 12\n" + link + "?",
        "[mine](" + link + ")",
        "[" + link.substr(0, 70) + "…](" + link + ")",
        broken_up(link, 31, "\r\n"),
        broken_up(link, 28, "\n> "),
        broken_up(code, 5, " "),
        broken_up(code, 20, "\u200b"),
        broken_up(code, 40, "%0D%0A"),
        "https://example.org/k.html%23stage%3D" + code,
        "https://filter.example/?url=https%253A%252F%252Fexample.org%2523stage%253D" + code + "&data=05"};
    for (const std::string& text : dressed) {
        INFO(text);
        CHECK(parcel_in(text, "test").stage->text == parcel_in(code, "test").stage->text);
    }
}

TEST_CASE("A link that is cut short anywhere says so, even with words after it") {
    const std::string code = sample_code();
    const std::string words = broken_up(std::string(900, 'a'), 4, " ");
    for (std::size_t kept = 0; kept + 1 < code.size(); ++kept) {
        INFO(kept);
        const std::string link = "https://example.org/#stage=" + code.substr(0, kept);
        CHECK(fault_in(link) == CodeFault::cut_short);
        CHECK(fault_in(std::string{link}.append("... ").append(words)) == CodeFault::cut_short);
    }
    CHECK_THROWS_WITH(parcel_in(code.substr(0, 50), "test"), mentions("cut short"));
}

TEST_CASE("A code with any one letter wrong is damaged") {
    const std::string code = sample_code();
    // The last letter is only a mark, and the one before it may end in spare bits.
    for (std::size_t place = 0; place + 2 < code.size(); ++place) {
        INFO(place);
        std::string wrong = code;
        wrong[place] = wrong[place] == 'a' ? 'b' : 'a';
        CHECK(fault_in("#stage=" + wrong) == CodeFault::damaged);
    }
}

TEST_CASE("A code from a later version says that it is newer") {
    // Version 2, with 20 characters. Its check is the CRC-32 of "KW2000K" in base 62, worked out by Python.
    CHECK(fault_in("KW2000KzFW123456789Z") == CodeFault::newer);
}

TEST_CASE("Other text is no stage") {
    for (const char* text : {"", "hello there", "https://example.org/#top", "KWh", "\xff\x01\x02"}) {
        CHECK(fault_in(text) == CodeFault::foreign);
    }
    CHECK_THROWS_WITH(parcel_in("https://example.org/#stage=zzzzzz", "test"), mentions("no stock stage"));
    CHECK_THROWS_WITH(parcel_in("titel = \"A\"\n", "mine.toml"), mentions("mine.toml"));
}

TEST_CASE("A small code that would unpack to more than a stage may hold is refused") {
    const std::string bomb = letters_of('\0' + deflated_stage(std::string(4 << 20, '\n')));
    CHECK(bomb.size() < 8000);
    CHECK(fault_in(bomb) == CodeFault::oversized);

    // Each tick of this proof is a line of its own.
    std::vector<Commands> ticks(40000, holding({Action::thrust, Action::fire}));
    for (std::size_t tick = 0; tick < ticks.size(); tick += 2) {
        ticks[tick] = holding({Action::left});
    }
    std::string bytes{"\1\0", 2};
    put_commands(bytes, ticks);
    CHECK(fault_in(letters_of(bytes + deflated_stage("title = \"A\"\n"))) == CodeFault::oversized);
}

TEST_CASE("A stage of the largest size travels") {
    std::string text = scattered_stage(1)->text;
    while (text.size() < largest_stage_bytes) {
        text += std::string(std::min<std::size_t>(99, largest_stage_bytes - text.size() - 1), '#') + '\n';
    }
    CHECK(parcel_in(code_of({read_stage(text, "test")}), "test").stage->text == text);
}

TEST_CASE("A page's address must be http or https") {
    CHECK(page_address_in(" HTTPS://example.org ") == "https://example.org/");
    CHECK(page_address_in("http://localhost:8000/k.html?seed=1#stage=x") == "http://localhost:8000/k.html");
    for (const char* text : {"", "example.org", "https://", "file:///k.html", "javascript://a", "https://a b",
                             "https://me:secret@example.org/"}) {
        INFO(text);
        CHECK_FALSE(page_address_in(text));
    }
}

} // namespace kw::test
