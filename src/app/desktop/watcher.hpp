#pragma once

#include "app/app.hpp"

namespace kw {

/// The nearest folder at or above the working one that has Kirkwood's shaders and assets, or else the nearest
/// above the program.
std::optional<Path> find_source_tree();

/// --watch. It reads each file a few times a second and compares the text, which is the same on every system
/// and however an editor saves. In all that is about 100 kB.
class Watcher {
public:
    static constexpr Time interval = std::chrono::milliseconds{150};

    /// The app's speaker must be open.
    Watcher(App& app, const Options& options, const std::optional<Path>& source_tree);

    /// Call this in each frame.
    void poll(Time now);

    /// What is wrong now. They are on the screen too.
    std::vector<std::string> mistakes() const;

private:
    struct Reading {
        Sources files{};
        std::string failure{};

        bool operator==(const Reading&) const = default;
    };

    /// Files that are taken in together. Both functions throw if they cannot do it.
    struct Group {
        std::string name;
        std::function<Sources()> read;
        std::function<void(const Sources&)> use;
        Reading tried{};
        Reading seen{};
        std::string mistake{};
    };

    bool take_in(Group& group);

    App& app_;
    std::vector<Group> groups_;
    std::optional<Time> last_poll_;
};

} // namespace kw
