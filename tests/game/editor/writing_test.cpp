#include "engine/core/rng.hpp"
#include "engine/core/text.hpp"
#include "game/editor/model/links.hpp"
#include "game/editor/model/properties.hpp"
#include "game/editor/model/shapes.hpp"
#include "support/catch.hpp"

namespace kw::editor {
namespace {

/// Each comment has a word of its own that begins with "note".
constexpr std::array<std::string_view, 6> hand_written_stages{
    R"(# note-a: the smallest stage

title = "One # stone"   # note-b
goal = "clear"
start = { x = 200, y = 324, angle = 0 } # note-c

# note-d
[[rocks]]   # note-e
x = 450     # note-f
y   =   324
size = "small" # note-g

[[enemies]]
kind = "saucer"
x = 900.5
y = 100
at = 5        # note-h
# note-i
)",
    R"(TITLE = 'Loud'
Medals.Bronze = 30 # note-a
Medals.Silver = 20
Medals.Gold = 10
"Start".X = 100 # note-b
"Start".Y = 100
forbid = [ # note-c
  "Fire", # note-d
]
Rocks = [{X=1,Y=2}, {x=300,y=300,KIND="Ice"}] # note-e
walls = [ # note-f
	{ from = [10, 10], to = [200, 10] }, # note-g
	# note-h
	{ from = [10, 50], to = [ # note-i
	   200, 50] } # note-j
	, { from = [10, 90], to = [200, 90] }, { from = [10, 130], to = [200, 130] }
]
gates = [
    { from = [500, 100], to = [500, 200] }]
ore = []
zones = [
]
bumpers = { x = 700, y = 500 }
set = { thrust = 250 } # note-k
)",
    R"(hint = """Two
lines, # and no comment"""
proof = '''
30 thrust
'''  # note-a
[medals] # note-b
bronze = 9 # note-c
silver = 8
gold = 7.5
[ start ]
x = 200 # note-d
y = 300
upgrades = "lance"
[set]
thrust = 250 # note-e
[[ "rocks" ]]
x = 4_00
y = 0x40
[[Walls]]
from = [700, 250]
to = [700, 400]
until = "latch" # note-f
[switches]
x = 900
y = 100
name = "latch"
[["rocks"]]
x = 500
y = 100)",
    R"([[start]] # note-a
x = 100
y = 100

[[rocks]]
x = 400
y = 400

[[start]]
x = 100 # note-b
y = 500
ship = "crab"
)",
    "# note-a\n",
    "",
};

std::vector<std::string> notes_in(std::string_view text) {
    std::vector<std::string> notes;
    for (std::size_t at = text.find("# note-"); at != std::string_view::npos;
         at = text.find("# note-", at + 1)) {
        notes.emplace_back(text.substr(at, 8));
    }
    std::ranges::sort(notes);
    return notes;
}

void change_a_property(const std::vector<Property>& rows, Rng& rng) {
    if (rows.empty()) {
        return;
    }
    const Property& row = rows[rng.next() % rows.size()];
    if (row.step) {
        row.step(rng.next() % 2 == 0 ? 1 : -1);
    } else if (row.typable) {
        constexpr std::array words{"", R"(a "b" \ # c)", "\u201cCurly\u201d\u00a0one", "Untitled", "```"};
        row.typable->set(words[rng.next() % words.size()]);
    } else {
        const std::vector<Option> options = row.options();
        options[rng.next() % options.size()].choose();
    }
}

void make_an_edit(Workbench& bench, Rng& rng) {
    const auto pick = [&](std::size_t count) { return rng.next() % count; };
    const Vec2 place{rng.uniform(0, stage_size.x), rng.uniform(0, stage_size.y)};
    const std::size_t things = bench.draft.stage().things.size();
    bench.select({pick(things), pick(3) == 0 ? pick(things) : things});
    const bool has_room_for_ships = bench.draft.stage().players() < 3;
    switch (pick(has_room_for_ships ? 12 : 9)) {
    case 0:
        return bench.move_by(glm::round(place - stage_size / 2.0f));
    case 1:
    case 2:
        return bench.remove();
    case 3:
        return bench.turn_by(angle_step * static_cast<float>(pick(24)));
    case 4:
    case 5:
        return change_a_property(selection_properties(bench), rng);
    case 6:
        return change_a_property(stage_properties(bench.draft), rng);
    case 7:
        return change_a_property(medal_properties(bench.draft), rng);
    case 8:
        toggle_link(bench.draft, bench.selection, pick(things));
        return;
    case 9:
        return bench.mirror(static_cast<int>(pick(2)));
    default:
        bench.take_brush(static_cast<Sort>(pick(count_of<Sort>)));
        return bench.put(bench.in_hand(), place);
    }
}

std::vector<Thing> without_lines(std::vector<Thing> things) {
    std::ranges::for_each(things, [](Thing& thing) { thing.line = 0; });
    return things;
}

std::string text_after(std::string text, const std::function<void(Workbench&)>& edit) {
    Draft draft{read_draft(std::move(text), "test")};
    Workbench bench{draft};
    edit(bench);
    REQUIRE(draft.finish() == std::nullopt);
    return draft.stage().text;
}

} // namespace

TEST_CASE("Any edits of a hand-written stage read back as they were made, and keep every comment") {
    const std::size_t which = GENERATE(range(std::size_t{0}, hand_written_stages.size()));
    const std::uint64_t seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{9}));
    const Stage first = read_draft(std::string{hand_written_stages[which]}, "test");
    Draft draft{first};
    Workbench bench{draft};
    Rng rng{seed};
    for (int step = 0; step < 25; ++step) {
        INFO("stage " << which << ", seed " << seed << ", step " << step << ", from:\n"
                      << draft.stage().text);
        for (auto edits = 1 + rng.next() % 3; edits > 0; --edits) {
            make_an_edit(bench, rng);
        }
        const Stage wanted = draft.stage();
        const std::optional<std::string> refusal = draft.finish();
        INFO(refusal.value_or(""));
        REQUIRE_FALSE(refusal);
        const Stage read = read_draft(draft.stage().text, "test");
        REQUIRE(without_lines(read.things) == without_lines(wanted.things));
        for (const StageField<Stage>& field : stage_fields()) {
            REQUIRE(field.get(read) == field.get(wanted));
        }
        REQUIRE(read.constants == first.constants);
        REQUIRE(notes_in(read.text) == notes_in(first.text));
    }
    const std::string last = draft.stage().text;
    while (draft.history().can_undo()) {
        draft.undo();
    }
    CHECK(draft.stage().text == first.text);
    while (draft.history().can_redo()) {
        draft.redo();
    }
    CHECK(draft.stage().text == last);
}

TEST_CASE("A stage that is made from nothing is as tidy as one written by hand") {
    const std::string text = text_after(blank_stage().text, [](Workbench& bench) {
        bench.draft.change().title = "One stone";
        bench.draft.change().medals = {{20, 12, 7.5}};
        bench.draft.change(0).angle = 90;
        bench.brushes[Sort::rock].size = 1;
        bench.put(bench.in_hand(), {452.3f, 320.9f});
        bench.take_brush(Sort::wall);
        bench.put(bench.in_hand(), {700, 324});
    });
    CHECK(text == R"(title = "One stone"
start = { x = 216, y = 324, angle = 90 }
medals = { bronze = 20, silver = 12, gold = 7.5 }

[[rocks]]
x = 450
y = 324
size = "small"

[[walls]]
from = [702, 252]
to = [702, 396]
)");
}

TEST_CASE("Moving one thing changes only its own figures in the file") {
    std::string expected{hand_written_stages[0]};
    expected.replace(expected.find("450"), 3, "468");
    CHECK(text_after(std::string{hand_written_stages[0]}, [](Workbench& bench) {
              bench.select({1});
              bench.move_by({18, 0});
          }) == expected);
}

TEST_CASE("A new thing is written as the others of its sort are") {
    const auto with_a_rock = [](std::string text) {
        return text_after(std::move(text), [](Workbench& bench) {
            bench.take_brush(Sort::rock);
            bench.put(bench.in_hand(), {36, 54});
        });
    };
    CHECK(with_a_rock("rocks = [{x=1,y=2}]\n") == "rocks = [{x=1,y=2}, { x = 36, y = 54 }]\n");
    CHECK(with_a_rock("rocks = [\n  {x=1,y=2} # a\n]\n") ==
          "rocks = [\n  {x=1,y=2}, # a\n  { x = 36, y = 54 },\n]\n");
    CHECK(with_a_rock("[Rocks]\nx=1\ny=2\n\n[set]\nthrust=250\n") ==
          "[[Rocks]]\nx=1\ny=2\n\n[[Rocks]]\nx = 36\ny = 54\n\n[set]\nthrust=250\n");
}

TEST_CASE("A change to how a stage plays clears its proof, a new title does not, and undo brings it back") {
    Draft draft{read_draft(std::string{hand_written_stages[2]}, "test")};
    draft.change().title = "Renamed";
    draft.finish();
    REQUIRE(draft.stage().proof);
    draft.change(1).place.x += 1;
    draft.finish();
    CHECK_FALSE(draft.stage().proof);
    CHECK(draft.stage().text.find("proof") == std::string::npos);
    draft.undo();
    CHECK(draft.stage().proof.value().ticks() == 30);
}

TEST_CASE("An edit past a stage's limits is refused with the reason, and changes nothing") {
    Draft draft{blank_stage()};
    Thing bumper = default_thing(Sort::bumper);
    draft.add(std::vector<Thing>(most_fixtures + 1, bumper));
    CHECK(draft.text_so_far() == blank_stage().text);
    CHECK(draft.finish() == "a stage may have at most 200 fixtures");
    CHECK(draft.stage().things.size() == 1);
    CHECK_FALSE(draft.history().can_undo());
}

TEST_CASE("A mirrored switch and door are a pair of their own, and a door outlives its switch as a wall") {
    Draft draft{read_draft("walls = {from = [100, 50], to = [100, 150], until = 'a', spin = 30}\n"
                           "switches = {x = 50, y = 70, name = 'a', slide = [20, 10]}\n",
                           "test")};
    Workbench bench{draft};
    bench.select({1, 2});
    bench.mirror(0);
    draft.finish();
    const Thing door = draft.thing(2);
    const Thing latch = draft.thing(4);
    CHECK(door.place == Vec2{1052, 50});
    CHECK(door.spin == -30);
    CHECK(latch.slide == Vec2{-20, 10});
    CHECK(door.until == latch.name);
    CHECK(door.until != "a");

    bench.select({3});
    bench.remove();
    CHECK(draft.thing(1).until.empty());
    CHECK(draft.thing(2).until == latch.name);
}

} // namespace kw::editor
