#include "online/memory_relay.hpp"

#include <utility>

namespace kw {

class MemoryRelay::End final : public Transport {
public:
    End(MemoryRelay& relay, Line& line) : relay_(relay), line_(line) {}
    End(End&&) = delete;
    ~End() override { line_.is_closed = true; }

    void publish(const std::string& topic, std::string_view bytes) override {
        constexpr std::size_t framing = 6; // MQTT 5's fixed header, topic's length and empty properties.
        if (line_.is_connected) {
            line_.up_from = std::max(line_.up_from, relay_.now_) + line_.path.per_byte * std::ssize(bytes);
            line_.upward.push_back(
                {relay_.arrival_time(line_, relay_.now_, line_.up_from), topic, std::string{bytes}});
            line_.traffic.first += framing + topic.size() + bytes.size();
            ++line_.traffic.second;
        }
    }

    std::vector<RelayEvent> take_events() override {
        std::vector<RelayEvent> events;
        for (; !line_.downward.empty() && line_.downward.front().due <= relay_.now_;
             line_.downward.pop_front()) {
            events.push_back(std::move(line_.downward.front().event));
        }
        if (events.size() > longest_backlog) {
            return {Connected{}};
        }
        return events;
    }

private:
    MemoryRelay& relay_;
    Line& line_;
};

Connector MemoryRelay::connector(Path path) {
    return [this, path](const Login& login) {
        Line& line =
            lines_.emplace_back(Line{.login = login, .path = path, .connects_at = now_ + 4 * path.delay});
        if (now_ < down_until_) {
            line.downward.push_back({now_, {}, Disconnected{}});
        }
        return std::make_unique<End>(*this, line);
    };
}

Time MemoryRelay::arrival_time(const Line& line, Time sent, Time& earliest) {
    const Time late = time_of(seconds_in(line.path.jitter) * static_cast<double>(rng_.uniform(0, 1)));
    return earliest = std::max(earliest, sent + line.path.delay + late);
}

void MemoryRelay::advance_to(Time now) {
    while (true) {
        Line* next = nullptr;
        for (Line& line : lines_) {
            if (!line.upward.empty() && line.upward.front().due <= now &&
                (next == nullptr || line.upward.front().due < next->upward.front().due)) {
                next = &line;
            }
        }
        if (next == nullptr) {
            break;
        }
        pass_on(next->upward.front(), next);
        next->upward.pop_front();
    }
    now_ = now;
    for (Line& line : lines_) {
        if (!line.is_connected && !line.is_closed && now >= std::max(line.connects_at, down_until_)) {
            line.is_connected = true;
            line.downward.push_back({arrival_time(line, now, line.down_from), {}, Connected{}});
        }
    }
}

void MemoryRelay::pass_on(const Packet& packet, const Line* sender) {
    for (Line& line : lines_) {
        const auto takes = [&](const Login::Subscription& each) {
            return each.topic == packet.topic && (each.is_echoed || &line != sender);
        };
        if (line.is_connected && !line.is_closed && std::ranges::any_of(line.login.subscriptions, takes)) {
            line.downward.push_back({arrival_time(line, packet.due, line.down_from), {}, packet.event});
        }
    }
}

void MemoryRelay::publish(const std::string& topic, std::string_view bytes) {
    pass_on({now_, topic, std::string{bytes}}, nullptr);
}

void MemoryRelay::stall(std::size_t line, Time time, bool upward, bool downward) {
    Line& stalled = lines_.at(line);
    stalled.up_from = std::max(stalled.up_from, upward ? now_ + time : now_);
    stalled.down_from = std::max(stalled.down_from, downward ? now_ + time : now_);
}

void MemoryRelay::cut(std::size_t line, Time time, bool goes_unnoticed) {
    Line& broken = lines_.at(line);
    broken.connects_at = std::max(broken.connects_at, now_ + time);
    if (!std::exchange(broken.is_connected, false)) {
        return;
    }
    broken.upward.clear();
    std::erase_if(broken.downward, [this](const Packet& packet) { return packet.due > now_; });
    broken.up_from = broken.down_from = now_;
    broken.downward.push_back({now_, {}, Disconnected{}});
    if (!goes_unnoticed && !broken.is_closed) {
        publish(broken.login.will_topic, broken.login.will);
    }
}

void MemoryRelay::go_down(Time time) {
    down_until_ = std::max(down_until_, now_ + time);
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        cut(line, time + time_of(static_cast<double>(rng_.uniform(0, 1))), true);
    }
}

} // namespace kw
