#pragma once

#include "game/online/transport.hpp"

namespace kw {

class Errands;

/// Makes a desktop's transports. Until one is asked for, it starts no library, socket or thread.
class Network {
public:
    Network();
    Network(Network&&) = delete;

    /// Waits, for a second at most, for the last messages of the transports that have gone.
    ~Network();

    Connector connector() const;

private:
    std::shared_ptr<Errands> errands_;
};

} // namespace kw
