#include "modes/crossing/range.hpp"

namespace kw::crossing {
namespace {

/// Changes one bit of each byte. The compiler's own `==` says which bytes are fields, and which are padding.
class ByteChanger {
public:
    explicit ByteChanger(State& state)
        : state_(state), bytes_(reinterpret_cast<unsigned char*>(&state)), skipped_(sizeof(State)) {}

    /// Only its first item is changed, and only the low byte of its size, which comes first.
    template <class T, std::size_t Capacity>
    void limit(const Pool<T, Capacity>& pool, std::size_t items = 1) {
        skip(reinterpret_cast<const unsigned char*>(&pool) + 1, sizeof(std::size_t) - 1);
        skip(pool.begin() + items, (Capacity - items) * sizeof(T));
    }

    void skip(const void* from, std::size_t count) {
        std::fill_n(skipped_.begin() + (static_cast<const unsigned char*>(from) - bytes_), count, true);
    }

    /// How many changes the compiler noticed, and the offsets of those that the hash did not.
    std::pair<int, std::vector<std::size_t>> run() {
        const auto original = std::make_unique<State>(state_);
        const std::uint64_t hash = hash_of(state_);
        std::pair<int, std::vector<std::size_t>> result;
        for (std::size_t i = 0; i < skipped_.size(); ++i) {
            if (skipped_[i]) {
                continue;
            }
            bytes_[i] ^= 1U;
            if (state_ != *original) {
                ++result.first;
                if (hash_of(state_) == hash) {
                    result.second.push_back(i);
                }
            }
            bytes_[i] ^= 1U;
        }
        return result;
    }

private:
    State& state_;
    unsigned char* bytes_;
    std::vector<bool> skipped_;
};

} // namespace

TEST_CASE("Crossing's hash notices a change to any field") {
    FiringRange range;
    World& world = range.world;
    range.add_rock({200, 0});
    range.add_enemy(EnemyKind::saucer, {0, 200});
    range.shoot(1);
    range.shoot_at_ship({100, 0});
    world.lasers.add({});
    world.blasts.add({});
    start_chain(world, 0);
    drop_ore(world, {}, {}, 1);
    range.ship.hand.cards = {Upgrade::fork, Upgrade::orbit, Upgrade::wake};

    ByteChanger changer{world};
    std::apply([&](const auto&... pools) { (changer.limit(pools), ...); },
               std::tie(world.ships, world.rocks, world.enemies, world.shots, world.hostile_shots,
                        world.lasers, world.blasts, world.chains, world.ore));
    changer.limit(world.rocks[0].shape.outline, 16);
    changer.limit(range.ship.hand.cards, 3);
    changer.limit(world.shots[0].spared, 2);
    changer.limit(world.hostile_shots[0].spared, 2);
    // A view's bytes are a pointer, so those two are changed by hand.
    for (std::string_view* text : {&range.ship.record.lost_to, &world.blasts[0].cause}) {
        changer.skip(text, sizeof(*text));
        const std::uint64_t before = hash_of(world);
        *text = "rock";
        CHECK(hash_of(world) != before);
    }
    const auto [changes, missed] = changer.run();
    CHECK(changes > 700);
    CHECK(missed.empty());
}

} // namespace kw::crossing
