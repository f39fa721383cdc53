#include "app/desktop/mqtt_client.hpp"

#include "app/desktop/roots_file.hpp"
#include "engine/core/translation.hpp"

#include <mosquitto.h>
#if LIBMOSQUITTO_VERSION_NUMBER < 2'001'000 // From 2.1 it is part of mosquitto.h, and has moved.
#include <mqtt_protocol.h>
#endif

#include <cerrno>
#include <thread>
#include <utility>

namespace kw {
namespace {

using Cause = Disconnected::Cause;

constexpr Time between_exchanges = std::chrono::milliseconds{2};

MqttClient& owner_of(void* data) {
    return *static_cast<MqttClient*>(data);
}

} // namespace

MqttClient::MqttClient(Login login, bool only_ipv4) : login_(std::move(login)), only_ipv4_(only_ipv4) {
    // The library is never cleaned up, since a thread may still be dialling as the program ends.
    [[maybe_unused]] static const int once = mosquitto_lib_init();
}

/// With no `close` before this, the relay gives out the will.
MqttClient::~MqttClient() {
    mosquitto_destroy(handle_);
}

void MqttClient::open(Deadline deadline) {
    handle_ = mosquitto_new(login_.client.c_str(), true, this);
    check(handle_ == nullptr ? MOSQ_ERR_NOMEM : dial());
    stage_ = Stage::dialled;
    exchange_until(Stage::accepted, deadline);
    subscribe();
    exchange_until(Stage::open, deadline);
}

int MqttClient::dial() {
    set_callbacks();

    // This makes the library hold each packet until `exchange`. A try that has dialled too late therefore
    // never logs in, which would throw a newer connection out.
    mosquitto_threaded_set(handle_, true);
    mosquitto_int_option(handle_, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
    mosquitto_int_option(handle_, MOSQ_OPT_TCP_NODELAY, 1);
    mosquitto_username_pw_set(handle_, login_.user.c_str(), nullptr);
    mosquitto_will_set(handle_, login_.will_topic.c_str(), static_cast<int>(login_.will.size()),
                       login_.will.data(), 0, false);

    std::optional<RootsFile> roots;
    if (login_.relay.is_secure) {
        // This one option turns TLS on, with its checks of the certificate and the name. A library that has
        // no TLS refuses it, and would then connect without.
        if (mosquitto_int_option(handle_, MOSQ_OPT_TLS_USE_OS_CERTS, 1) != MOSQ_ERR_SUCCESS) {
            return MOSQ_ERR_NOT_SUPPORTED;
        }
        if (const std::string& name = roots.emplace().name(); !name.empty()) {
            mosquitto_tls_set(handle_, name.c_str(), nullptr, nullptr, nullptr, nullptr);
        }
    }

    // Only the call that waits takes properties, and goes on from localhost's IPv6 address to its IPv4 one.
    mosquitto_property* properties = nullptr;
    mosquitto_property_add_int32(&properties, MQTT_PROP_MAXIMUM_PACKET_SIZE, largest_packet_bytes);
    const int result =
        mosquitto_connect_bind_v5(handle_, login_.relay.host.c_str(), login_.relay.port, keep_alive_seconds,
                                  only_ipv4_ ? "0.0.0.0" : nullptr, properties);
    mosquitto_property_free_all(&properties);
    return result;
}

void MqttClient::set_callbacks() {
    mosquitto_log_callback_set(handle_, [](mosquitto*, void* data, int level, const char* words) {
        if (level == MOSQ_LOG_ERR && owner_of(data).complaint_.empty()) {
            owner_of(data).complaint_ = words;
        }
    });
    mosquitto_connect_callback_set(handle_, [](mosquitto*, void* data, int reason) {
        if (reason == MQTT_RC_SUCCESS) {
            owner_of(data).stage_ = std::max(owner_of(data).stage_, Stage::accepted);
        } else {
            const bool is_too_old = reason == MQTT_RC_UNSUPPORTED_PROTOCOL_VERSION;
            owner_of(data).fail(
                {is_too_old ? Cause::not_a_relay : Cause::refused, mosquitto_reason_string(reason)});
        }
    });
    mosquitto_subscribe_callback_set(handle_, [](mosquitto*, void* data, int, int count, const int* reasons) {
        MqttClient& client = owner_of(data);
        if (const int reason = count == 1 ? *reasons : MQTT_RC_PROTOCOL_ERROR;
            reason >= MQTT_RC_UNSPECIFIED) {
            client.fail({Cause::refused, mosquitto_reason_string(reason)});
        } else if (++client.granted_ == client.login_.subscriptions.size()) {
            client.stage_ = Stage::open;
        }
    });
    mosquitto_message_callback_set(handle_, [](mosquitto*, void* data, const mosquitto_message* message) {
        MqttClient& client = owner_of(data);
        client.unanswered_since_.reset();
        const auto size = static_cast<std::size_t>(message->payloadlen);
        client.inbox_.push_back(size == 0 || size > largest_message_bytes
                                    ? std::string{}
                                    : std::string{static_cast<const char*>(message->payload), size});
    });
    mosquitto_unsubscribe_callback_set(
        handle_, [](mosquitto*, void* data, int) { owner_of(data).stage_ = Stage::released; });
}

void MqttClient::subscribe() {
    for (const auto& [topic, is_echoed] : login_.subscriptions) {
        const int options = MQTT_SUB_OPT_SEND_RETAIN_NEVER | (is_echoed ? 0 : MQTT_SUB_OPT_NO_LOCAL);
        if (!failure_) {
            check(mosquitto_subscribe_v5(handle_, nullptr, topic.c_str(), 0, options, nullptr));
        }
    }
}

/// A message that is too large for this relay is dropped.
void MqttClient::publish(const std::string& topic, std::string_view bytes) {
    const auto comes_back = [&](const Login::Subscription& each) {
        return each.is_echoed && each.topic == topic;
    };
    if (failure_ || mosquitto_publish(handle_, nullptr, topic.c_str(), static_cast<int>(bytes.size()),
                                      bytes.data(), 0, false) != MOSQ_ERR_SUCCESS) {
        return;
    }
    if (!unanswered_since_ && std::ranges::any_of(login_.subscriptions, comes_back)) {
        unanswered_since_ = steady_time();
    }
    check(mosquitto_loop_write(handle_, 1));
}

std::vector<std::string> MqttClient::receive(std::size_t most) {
    for (bool has_more = true; has_more && !failure_ && inbox_.size() < most;) {
        const std::size_t before = inbox_.size();
        exchange();
        has_more = inbox_.size() > before;
    }
    if (unanswered_since_ &&
        steady_time() - *unanswered_since_ > std::chrono::seconds{longest_unanswered_seconds}) {
        fail({Cause::unreachable});
    }
    return std::exchange(inbox_, {});
}

/// Closing a socket that has unread bytes resets it, which can lose the last messages. The relay answers in
/// order, so its answer to one more request shows that it has them all.
void MqttClient::close(Deadline deadline) {
    check(mosquitto_unsubscribe(handle_, nullptr, login_.will_topic.c_str()));
    exchange_until(Stage::released, deadline);
    if (!failure_) {
        mosquitto_disconnect(handle_);
        mosquitto_loop_write(handle_, 1);
    }
}

void MqttClient::exchange_until(Stage stage, Deadline deadline) {
    while (stage_ < stage && !failure_) {
        if (deadline.passed()) {
            return fail({Cause::unreachable});
        }
        inbox_.clear(); // Nobody wants what comes before the connection is open, or after the goodbye.
        exchange();
        if (inbox_.empty() && stage_ < stage) {
            std::this_thread::sleep_for(between_exchanges);
        }
    }
}

/// Reads one packet if one has come, writes all that the socket takes, and keeps the connection alive.
void MqttClient::exchange() {
    errno = 0;
    const int result = mosquitto_loop_read(handle_, 1);
    // Version 2.0.11 takes a reset in the TLS handshake for a reason to wait.
    check(result == MOSQ_ERR_SUCCESS && errno == ECONNRESET ? MOSQ_ERR_CONN_LOST : result);
    if (!failure_) {
        check(mosquitto_loop_write(handle_, 1));
    }
    if (!failure_) {
        check(mosquitto_loop_misc(handle_));
    }
}

void MqttClient::check(int result) {
    if (result != MOSQ_ERR_SUCCESS) {
        fail(explain(result));
    }
}

/// The library's results say little, and differ between its versions. How far it got says more.
Disconnected MqttClient::explain(int result) const {
    const auto complained_of = [this](std::string_view words) {
        return complaint_.find(words) != std::string::npos;
    };
    if (result == MOSQ_ERR_EAI) {
        return {Cause::unknown_host};
    }
    if (result == MOSQ_ERR_NOT_SUPPORTED) {
        return {Cause::bad_certificate, marked("This copy of libmosquitto was built without TLS.")};
    }
    if (complained_of("host name verification failed")) {
        return {Cause::bad_certificate, marked("It is for another name.")};
    }
    if (complained_of("certificate verify failed") || complained_of("CA certificates")) {
        return {Cause::bad_certificate};
    }
    if (stage_ == Stage::accepted) {
        return {Cause::refused, marked("It hung up on a subscription.")};
    }
    if (stage_ == Stage::dialled || (stage_ == Stage::dialling && result == MOSQ_ERR_TLS)) {
        const bool is_garbled = result == MOSQ_ERR_PROTOCOL || result == MOSQ_ERR_MALFORMED_PACKET ||
                                complained_of("wrong version number");
        return {Cause::not_a_relay,
                is_garbled ? "" : marked("It hung up at once, as a relay that is full does too.")};
    }
    return {Cause::unreachable};
}

/// The first failure is the cause of any others.
void MqttClient::fail(Disconnected failure) {
    if (!failure_) {
        failure_ = std::move(failure);
    }
}

} // namespace kw
