#pragma once

#include "engine/core/time.hpp"
#include "game/run/run.hpp"
#include "game/store/files.hpp"

namespace kw::test {

Path fixture(std::string_view name);
std::string contents(const Path& path);

/// Copies all that is in one folder into another, over any files of the same names.
void copy_folder(const Path& from, const Path& to);

/// KEY=VALUE for every constant, under the latest rules. Tests use these, so that editing config.hpp breaks
/// none.
std::vector<std::string> stock_assignments();

Tuning stock_tuning(std::initializer_list<std::string_view> overrides = {});
Setup stock_setup(std::string_view mode = "arcade", std::uint64_t seed = 1,
                  std::initializer_list<std::string_view> overrides = {});

/// `stock_setup` has the first rules. These have the latest, and each version of each mode. Trials is on
/// `busy_stage`, and Duel is for two in its first arena.
Setup latest_setup(std::string_view mode, std::uint64_t seed = 1,
                   std::initializer_list<std::string_view> overrides = {});
std::vector<Setup> every_setup(std::uint64_t seed = 1,
                               std::initializer_list<std::string_view> overrides = {});

/// The modes whose runs are scored, which is all but Trials and Duel.
std::vector<const Mode*> scored_modes();

/// Holds these actions; with `tapped`, they have just gone down.
Commands holding(std::initializer_list<Action> actions);
Commands tapped(Action action);

/// A made-up clock that goes on by two microseconds each time that it is read.
Time counting_clock();

/// An empty folder that is removed afterwards. Its name has a space and letters from outside ASCII.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / path_of(name); }

private:
    Path path_;
};

} // namespace kw::test
