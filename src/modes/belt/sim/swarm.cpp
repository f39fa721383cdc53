#include "modes/belt/sim/swarm.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <utility>

namespace kw::belt {

namespace {

constexpr float cell_width = 170;
constexpr double steps_across = 0x1p32;

/// Boxes are measured in a power of two of steps: the first that is longer than this.
constexpr float finest_box_unit = 2;

} // namespace

SwarmOptions SwarmOptions::best_for(std::size_t rocks, Executor& executor) {
    constexpr std::size_t rocks_worth_a_thread = 100'000;
    return {std::clamp(static_cast<unsigned>(rocks / rocks_worth_a_thread), 1U, executor.concurrency()),
            &executor};
}

Swarm::Swarm(float side, std::span<const Disc> discs, Index spare, SwarmOptions options)
    : options_(options), steps_per_unit_(steps_across / static_cast<double>(side)),
      capacity_(static_cast<Index>(discs.size()) + spare), courses_(capacity_),
      grid_(static_cast<Index>(side / cell_width)), homes_(capacity_), strays_(grid_.side()) {
    cell_steps_ = (std::int64_t{1} << 32) / grid_.side();
    boxes_.shift = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(steps(finest_box_unit))));
    boxes_.resize(capacity_);
    for (const Disc& disc : discs) {
        courses_[size_++] = circle_of(disc);
    }
    // Several times what a tick needs, so that play allocates nothing.
    const std::size_t plenty = capacity_ / 64 + 4 * most_newcomers;
    changed_.reserve(capacity_ + capacity_ / 4 + plenty); // In a fast belt, any rock may be a far traveller.
    for (std::vector<Pair>& due : calendar_) {
        due.reserve(plenty);
    }
    make_scratch();
    // The first move begins an epoch, so the forecasts that reach into it are made here.
    reorder(epoch - 1);
    fit_all_boxes();
    for (int part = 0; part < search_parts; ++part) {
        forecast_part(part);
    }
}

Circle Swarm::circle_of(const Disc& disc) const {
    return {static_cast<std::uint32_t>(steps(disc.position.x)),
            static_cast<std::uint32_t>(steps(disc.position.y)),
            static_cast<std::int32_t>(steps(disc.velocity.x) / ticks_per_second),
            static_cast<std::int32_t>(steps(disc.velocity.y) / ticks_per_second),
            static_cast<std::int32_t>(steps(disc.radius)),
            disc.id};
}

Swarm::Disc Swarm::disc(Index rock) const {
    const Circle now = circle(rock);
    const double unit = 1 / steps_per_unit_;
    const auto length = [unit](double count) { return static_cast<float>(count * unit); };
    // The last few steps would round up to the far edge, which is not on the field.
    const auto place = [&](std::uint32_t at) { return length(std::min(at, 0xfffffc00U)); };
    return {{place(now.x), place(now.y)},
            Vec2{length(now.vx), length(now.vy)} * float{ticks_per_second},
            length(now.radius),
            now.id};
}

void Swarm::set_course(Index rock, const Circle& now) {
    courses_[rock] = now.after(-tick_);
    changed_.push_back(rock);
    foresee_again(rock);
}

void Swarm::remove(Index rock) {
    courses_[rock].radius = 0;
    foresee_again(rock);
}

Swarm::Index Swarm::add(const Disc& disc) {
    assert(has_room(1));
    set_course(size_, circle_of(disc));
    return size_++;
}

void Swarm::set_velocity(Index rock, Vec2 velocity) {
    const Circle moving = circle_of({.velocity = velocity});
    Circle now = circle(rock);
    now.vx = moving.vx;
    now.vy = moving.vy;
    set_course(rock, now);
}

void Swarm::bounce(Pair pair) {
    const Circle a = circle(pair.a);
    const Circle b = circle(pair.b);
    const glm::dvec2 offset{apart(b.x, a.x), apart(b.y, a.y)};
    const double closing = glm::dot(glm::dvec2{a.vx, a.vy} - glm::dvec2{b.vx, b.vy}, offset);
    if (closing <= 0) {
        return;
    }
    const double mass_a = static_cast<double>(a.radius) * a.radius;
    const double mass_b = static_cast<double>(b.radius) * b.radius;
    const glm::dvec2 change = offset * (2 * closing / (glm::dot(offset, offset) * (mass_a + mass_b)));
    const auto kick = [&](Index rock, Circle now, glm::dvec2 by) {
        now.vx += static_cast<std::int32_t>(std::floor(by.x + 0.5));
        now.vy += static_cast<std::int32_t>(std::floor(by.y + 0.5));
        set_course(rock, now);
    };
    kick(pair.a, a, -change * mass_b);
    kick(pair.b, b, change * mass_a);
}

void Swarm::make_scratch() {
    scratch_.courses.resize(capacity_);
    scratch_.cells.resize(capacity_);
    scratch_.counts.resize(std::size_t{grid_.side()} * grid_.side() + 1);
    scratch_.places.resize(capacity_);
    constexpr std::size_t overlaps = std::size_t{16} * Boxes::block; // Several times what a block has.
    scratch_.shares.resize(options_.threads);
    for (Share& share : scratch_.shares) {
        share.searches.reserve(overlaps);
        share.overlaps.reserve(overlaps);
        share.forecasts.reserve(capacity_ / 4 + overlaps);
        share.far_travellers.reserve(capacity_ + capacity_ / 4);
    }
}

bool Swarm::move() {
    if (scratch_.foreseen == 0) { // A copy has no scratch, or one of another size.
        make_scratch();
    }
    if (tick_ == 0) {
        fit_all_boxes();
    }
    forecast_changed();
    if (tick_ > 0 && tick_ <= search_parts) {
        forecast_part(tick_ - 1);
    }
    if (++tick_ == epoch) {
        reorder(0);
        return true;
    }
    if (const int part = tick_ + 1 + foresight - epoch; part > 0) {
        foresee_cells(size_ * static_cast<Index>(part) / foresight, epoch);
    }
    return false;
}

Swarm::Cell Swarm::cell_at(Index rock, int tick) const {
    const Circle then = courses_[rock].after(tick);
    return then.radius > 0
               ? Cell{static_cast<std::uint16_t>(line(then.x)), static_cast<std::uint16_t>(line(then.y))}
               : Cell{0, static_cast<std::uint16_t>(grid_.side())};
}

/// Notes and counts the cells at this tick of the rocks up to `end` that have none yet.
void Swarm::foresee_cells(Index end, int tick) {
    const Index first = std::exchange(scratch_.foreseen, end);
    if (first == 0) {
        std::ranges::fill(scratch_.counts, 0);
        for (Share& share : scratch_.shares) {
            share.far_travellers.clear();
        }
    }
    Cell* const cells = scratch_.cells.data();
    share_out(first, end, [&](Index from, Index to, Share& share) {
        for (Index rock = from; rock < to; ++rock) {
            cells[rock] = cell_at(rock, tick);
            if (travels_far(rock)) {
                share.far_travellers.push_back(rock);
            }
        }
    });
    for (Index rock = first; rock < end; ++rock) {
        ++scratch_.counts[number_of(cells[rock])];
    }
}

void Swarm::foresee_again(Index rock) {
    if (rock < scratch_.foreseen) {
        --scratch_.counts[number_of(scratch_.cells[rock])];
        scratch_.cells[rock] = cell_at(rock, epoch);
        ++scratch_.counts[number_of(scratch_.cells[rock])];
        if (travels_far(rock)) {
            scratch_.shares.front().far_travellers.push_back(rock);
        }
    }
}

/// Sorts the rocks by their cells, and calls the present tick `tick`. Those that are gone come last, and are
/// not counted.
void Swarm::reorder(int tick) {
    foresee_cells(size_, tick_);
    scratch_.foreseen = 0;
    const Cell* const cells = scratch_.cells.data();
    const auto cell_of = [cells, side = grid_.side()](Index rock) {
        return Index{cells[rock].row} * side + cells[rock].column;
    };
    const auto settle = [&, ticks = tick_ - tick](Index from, Index to) {
        // A copy with its place changed, which compilers do several times faster than a copy of `after`.
        const Circle course = courses_[from].after(ticks);
        Circle& settled = scratch_.courses[to] = courses_[from];
        settled.x = course.x;
        settled.y = course.y;
        scratch_.places[from] = to;
        homes_[to] = cells[from];
    };
    grid_.sort_counted(scratch_.counts, size_, cell_of, settle);
    std::swap(courses_, scratch_.courses);
    size_ = sorted_ = grid_.count();
    tick_ = tick;
    carry_calendar();

    // Far travellers are treated as if they had changed course.
    roam_ = cell_steps_ / 2;
    std::ranges::fill(strays_, roam_);
    for (const Share& share : scratch_.shares) {
        for (const Index rock : share.far_travellers) {
            if (const Index place = reordered(rock); place < size_ && travels_far(place)) {
                roam_ = std::max(roam_, reach_of(courses_[place], epoch));
                changed_.push_back(place);
            }
        }
    }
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
    std::uint64_t sum = 0;
    for (Swarm::Index rock = 0; rock < swarm.size_; ++rock) {
        const Circle now = swarm.circle(rock);
        sum += scramble(both(now.x, now.y) +
                        scramble(both(now.vx, now.vy) + scramble(both(now.id, now.radius) + rock)));
    }
    hasher.add(swarm.size_, swarm.sorted_, swarm.tick_, sum);
}

} // namespace kw::belt
