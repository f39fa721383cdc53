#pragma once

#include "app/app.hpp"

namespace kw {

/// The nearest folder at or above the working one that has Kirkwood's shaders and assets, or else the nearest
/// above the program.
std::optional<Path> find_source_tree();

/// The records of the source tree, so that a command line with --watch can name them before they are built
/// in. If they are wrong it gives the built-in ones, and the Watcher shows the mistake.
Tuning watched_records(const std::optional<Path>& source_tree);

/// --watch. It reads each file a few times a second and compares the text, which is the same on every system
/// and however an editor saves. In all that is about 2 MB.
class Watcher {
public:
    static constexpr Time interval = std::chrono::milliseconds{150};

    /// The app's speaker must be open.
    Watcher(App& app, const Options& options, const std::optional<Path>& source_tree);

    Watcher(Watcher&&) = delete; // Its groups refer to it.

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

    void watch_source_tree(const Path& tree);
    static bool take_in(Group& group, std::string& news);
    static void try_to_use(Group& group);
    void retune();
    void use_languages(const Path& tree, const Sources& files);

    App& app_;
    std::vector<std::string> arguments_;
    Tuning tuning_;                   ///< What the game was last given.
    std::vector<std::string> sounds_; ///< Names of the sounds that the speaker has.
    Sources languages_;               ///< The PO files, as they were at launch, or when last compiled.

    /// Every good set of records so far. The old ones are kept, since the menus may still show their words.
    std::vector<Tuning> records_{catalogue_tuning()};
    std::vector<Group> groups_;
    std::optional<Time> last_poll_;
};

} // namespace kw
