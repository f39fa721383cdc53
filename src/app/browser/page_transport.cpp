#include "app/browser/page_transport.hpp"

#include "engine/platform/browser/page.hpp"

#include <nlohmann/json.hpp>

namespace kw {

PageTransport::PageTransport(const Login& login) {
    nlohmann::json subscriptions = nlohmann::json::array();
    for (const auto& [topic, is_echoed] : login.subscriptions) {
        subscriptions.push_back({{"topic", topic}, {"isEchoed", is_echoed}});
    }
    nlohmann::json will = nlohmann::json::array();
    for (const char byte : login.will) {
        will.push_back(int{static_cast<unsigned char>(byte)});
    }
    const nlohmann::json all{{"url", for_pages(login.relay).url()},
                             {"client", login.client},
                             {"user", login.user},
                             {"subscriptions", subscriptions},
                             {"willTopic", login.will_topic},
                             {"will", will},
                             {"keepAliveSeconds", keep_alive_seconds},
                             {"longestUnansweredSeconds", longest_unanswered_seconds},
                             {"largestPacket", largest_packet_bytes}};
    page_connect(this, all.dump().c_str());
}

PageTransport::~PageTransport() {
    page_disconnect(this);
}

void PageTransport::publish(const std::string& topic, std::string_view bytes) {
    page_publish(this, topic.c_str(), bytes.data(), bytes.size());
}

void PageTransport::add(RelayEvent event) {
    if (events_.size() >= longest_backlog) {
        events_.assign(1, Connected{});
    }
    events_.push_back(std::move(event));
}

} // namespace kw
