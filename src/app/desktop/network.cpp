// An open connection never waits, so the game's own thread reads and writes it, and no message is held up on
// the way to another. Opening and closing one do wait, so each of those has a thread of its own.
#include "app/desktop/network.hpp"

#include "app/desktop/mqtt_client.hpp"

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace kw {

/// Threads that nobody joins, since one that is looking a host up or dialling it cannot be stopped.
class Errands : public std::enable_shared_from_this<Errands> {
public:
    void start(std::packaged_task<void()> task) {
        count(1);
        std::thread{[self = shared_from_this(), task = std::move(task)]() mutable {
            std::exchange(task, {})(); // All that the task holds has gone before it counts as done.
            self->count(-1);
        }}.detach();
    }

    void wait(Time longest) {
        std::unique_lock lock{mutex_};
        changed_.wait_for(lock, longest, [this] { return running_ == 0; });
    }

private:
    void count(int change) {
        const std::scoped_lock lock{mutex_};
        running_ += change;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    int running_ = 0;
};

namespace {

constexpr Time between_tries = std::chrono::seconds{1};
constexpr Time longest_try = std::chrono::seconds{8};
constexpr Time longest_goodbye = std::chrono::seconds{1};

class MqttTransport final : public Transport {
public:
    MqttTransport(Login login, std::shared_ptr<Errands> errands)
        : login_(std::move(login)), errands_(std::move(errands)) {
        start_try();
    }
    MqttTransport(MqttTransport&&) = delete;

    ~MqttTransport() override {
        if (is_open() && !client_->failure()) {
            errands_->start(std::packaged_task<void()>{[client = std::move(client_)] {
                client->close({steady_time, longest_goodbye});
            }});
        }
    }

    void publish(const std::string& topic, std::string_view bytes) override {
        if (is_open()) {
            client_->publish(topic, bytes);
        }
    }

    std::vector<RelayEvent> take_events() override {
        std::vector<RelayEvent> events;
        if (!client_ && steady_time() >= next_try_) {
            start_try();
        }
        if (try_.valid()) {
            watch_try(events);
        }
        if (is_open()) {
            read(events);
        }
        return events;
    }

private:
    /// While a try is on, the client is that thread's.
    bool is_open() const { return client_ && !try_.valid(); }

    void start_try() {
        client_ = std::make_shared<MqttClient>(login_, only_ipv4_);
        next_try_ = steady_time() + between_tries;
        deadline_ = {steady_time, longest_try};
        std::packaged_task<void()> task{[client = client_, deadline = deadline_]() mutable {
            std::exchange(client, nullptr)->open(deadline);
        }};
        try_ = task.get_future();
        errands_->start(std::move(task));
    }

    void watch_try(std::vector<RelayEvent>& events) {
        if (try_.wait_for(Time{}) == std::future_status::ready) {
            try_.get();
            if (!client_->failure()) {
                events.emplace_back(Connected{});
            }
        } else if (deadline_.passed()) {
            only_ipv4_ = !only_ipv4_; // The library never gets past an IPv6 address that drops its packets.
            try_ = {};
            client_.reset();
            events.emplace_back(Disconnected{});
        }
    }

    void read(std::vector<RelayEvent>& events) {
        std::vector<std::string> messages = client_->receive(longest_backlog + 1);
        if (messages.size() > longest_backlog) {
            events.emplace_back(Connected{});
        } else {
            for (std::string& message : messages) {
                events.emplace_back(std::move(message));
            }
        }
        if (const std::optional<Disconnected> failure = client_->failure()) {
            events.emplace_back(*failure);
            client_.reset();
        }
    }

    Login login_;
    std::shared_ptr<Errands> errands_;
    std::shared_ptr<MqttClient> client_; ///< Null between tries.
    std::future<void> try_;
    Deadline deadline_;
    Time next_try_{};
    bool only_ipv4_ = false;
};

} // namespace

Network::Network() : errands_(std::make_shared<Errands>()) {}

Network::~Network() {
    errands_->wait(longest_goodbye);
}

Connector Network::connector() const {
    return
        [errands = errands_](const Login& login) { return std::make_unique<MqttTransport>(login, errands); };
}

} // namespace kw
