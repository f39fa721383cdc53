#include "modes/belt/sim/swarm.hpp"

#include "modes/belt/sim/lanes.hpp"

#include <cmath>

namespace kw::belt {

namespace {

constexpr float cell_width = 170;
constexpr double steps_across = 0x1p32;

} // namespace

SwarmOptions SwarmOptions::best_for(std::size_t rocks, Executor& executor) {
    constexpr std::size_t rocks_worth_a_thread = 100'000;
    return {std::clamp(static_cast<unsigned>(rocks / rocks_worth_a_thread), 1U, executor.concurrency()),
            has_wide_lanes(), &executor};
}

void Circles::resize(std::size_t size) {
    // Vector code reads a whole block of lanes, and may begin at the last rock.
    for (auto* values : {&x, &y, &id}) {
        values->resize(size + lanes);
    }
    for (auto* values : {&vx, &vy, &radius}) {
        values->resize(size + lanes);
    }
}

Swarm::Swarm(float side, std::span<const Disc> discs, Index spare, SwarmOptions options)
    : options_(options), steps_per_unit_(steps_across / static_cast<double>(side)),
      capacity_(static_cast<Index>(discs.size()) + spare), grid_(static_cast<Index>(side / cell_width)) {
    circles_.resize(capacity_);
    for (const Disc& disc : discs) {
        put(size_++, disc);
    }
    // Several times what a tick needs, so that play allocates nothing.
    const std::size_t plenty = capacity_ / 64 + 4 * most_newcomers;
    changed_.reserve(plenty);
    for (std::vector<Pair>& due : calendar_) {
        due.reserve(plenty);
    }
    reorder();
    tick_ = epoch - 1; // So the first move begins an epoch, and nothing that overlaps already is missed.
}

void Swarm::put(Index rock, const Disc& disc) {
    circles_.x[rock] = static_cast<std::uint32_t>(steps(disc.position.x));
    circles_.y[rock] = static_cast<std::uint32_t>(steps(disc.position.y));
    circles_.vx[rock] = static_cast<std::int32_t>(steps(disc.velocity.x) / ticks_per_second);
    circles_.vy[rock] = static_cast<std::int32_t>(steps(disc.velocity.y) / ticks_per_second);
    circles_.radius[rock] = static_cast<std::int32_t>(steps(disc.radius));
    circles_.id[rock] = disc.id;
}

Swarm::Disc Swarm::disc(Index rock) const {
    const double unit = 1 / steps_per_unit_;
    const auto length = [unit](double count) { return static_cast<float>(count * unit); };
    // The last few steps would round up to the far edge, which is not on the field.
    const auto place = [&](std::uint32_t at) { return length(std::min(at, 0xfffffc00U)); };
    return {{place(circles_.x[rock]), place(circles_.y[rock])},
            Vec2{length(circles_.vx[rock]), length(circles_.vy[rock])} * float{ticks_per_second},
            length(circles_.radius[rock]),
            circles_.id[rock]};
}

Swarm::Index Swarm::add(const Disc& disc) {
    assert(has_room(1));
    put(size_, disc);
    changed_.push_back(size_);
    return size_++;
}

void Swarm::set_velocity(Index rock, Vec2 velocity) {
    circles_.vx[rock] = static_cast<std::int32_t>(steps(velocity.x) / ticks_per_second);
    circles_.vy[rock] = static_cast<std::int32_t>(steps(velocity.y) / ticks_per_second);
    changed_.push_back(rock);
}

void Swarm::bounce(Pair pair) {
    const auto [a, b] = pair;
    Circles& all = circles_;
    const glm::dvec2 offset{apart(all.x[b], all.x[a]), apart(all.y[b], all.y[a])};
    const double closing =
        glm::dot(glm::dvec2{all.vx[a], all.vy[a]} - glm::dvec2{all.vx[b], all.vy[b]}, offset);
    if (closing <= 0) {
        return;
    }
    const double mass_a = static_cast<double>(all.radius[a]) * all.radius[a];
    const double mass_b = static_cast<double>(all.radius[b]) * all.radius[b];
    const glm::dvec2 change = offset * (2 * closing / (glm::dot(offset, offset) * (mass_a + mass_b)));
    const auto kick = [&](Index rock, glm::dvec2 by) {
        all.vx[rock] += static_cast<std::int32_t>(std::floor(by.x + 0.5));
        all.vy[rock] += static_cast<std::int32_t>(std::floor(by.y + 0.5));
        changed_.push_back(rock);
    };
    kick(a, -change * mass_b);
    kick(b, change * mass_a);
}

void Swarm::reorder() {
    // Those that are gone drop out here.
    Circles& sorted = scratch_.circles;
    sorted.resize(capacity_);
    const Circles& old = circles_;
    const std::uint64_t side = grid_.side();
    const auto cell_of = [&, side](Index rock) {
        return old.radius[rock] > 0
                   ? static_cast<Index>((old.y[rock] * side >> 32U) * side + (old.x[rock] * side >> 32U))
                   : grid_.nowhere();
    };
    grid_.sort(size_, cell_of, [&](Index from, Index to) {
        sorted.x[to] = old.x[from];
        sorted.y[to] = old.y[from];
        sorted.vx[to] = old.vx[from];
        sorted.vy[to] = old.vy[from];
        sorted.radius[to] = old.radius[from];
        sorted.id[to] = old.id[from];
    });
    std::swap(circles_, sorted);
    size_ = sorted_ = grid_.count();
    tick_ = 0;
    forecast_all();
}

float Swarm::density(Vec2 point, float reach) const {
    const glm::ivec2 first{line(steps(point.x - reach)), line(steps(point.y - reach))};
    const int lines = std::clamp(static_cast<int>(2 * reach / cell_width), 1, static_cast<int>(grid_.side()));
    Index count = 0;
    grid_.for_each_run(first.x, first.y, first.x + lines - 1, first.y + lines - 1,
                       [&](Index from, Index to) { count += to - from; });
    const auto width = static_cast<float>(lines * (steps_across / grid_.side() / steps_per_unit_));
    return static_cast<float>(count) / (width * width);
}

void hash_into(Hasher& hasher, const Swarm& swarm) {
    // A sum, and not a chain, so that the processor can work on many rocks at once.
    const auto both = [](auto high, auto low) {
        return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
    };
    const Circles& all = swarm.circles_;
    std::uint64_t sum = 0;
    for (Swarm::Index rock = 0; rock < swarm.size_; ++rock) {
        sum += scramble(both(all.x[rock], all.y[rock]) +
                        scramble(both(all.vx[rock], all.vy[rock]) +
                                 scramble(both(all.id[rock], all.radius[rock]) + rock)));
    }
    hasher.add(swarm.size_, swarm.sorted_, swarm.tick_, sum);
}

} // namespace kw::belt
