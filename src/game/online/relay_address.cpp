#include "game/online/relay_address.hpp"

#include "engine/core/error.hpp"
#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/online/room_code.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace kw {
namespace {

struct UrlScheme {
    std::string_view name;
    bool is_web;
    bool is_secure;
    int port;
};
constexpr std::array<UrlScheme, 6> url_schemes{{{"mqtt", false, false, 1883},
                                                {"mqtts", false, true, 8883},
                                                {"ws", true, false, 80},
                                                {"wss", true, true, 443},
                                                {"http", true, false, 80},
                                                {"https", true, true, 443}}};
constexpr std::size_t longest_url = 300;
constexpr int highest_port = 65535;
constexpr std::string_view room_mark = "#room=";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";

const UrlScheme& scheme_of(const RelayAddress& relay) {
    return url_schemes.at((relay.is_web ? 2U : 0U) + (relay.is_secure ? 1U : 0U));
}

std::string authority_of(const RelayAddress& relay) {
    const std::string host = relay.host.find(':') == std::string::npos ? relay.host : '[' + relay.host + ']';
    return relay.is_web && relay.port == scheme_of(relay).port ? host
                                                               : fmt::format("{}:{}", host, relay.port);
}

/// Reads HOST or HOST:PORT. It gives what is wrong, if anything is.
std::string_view read_authority(std::string_view text, RelayAddress& relay) {
    if (text.find('@') != std::string_view::npos) {
        return tr("it takes no user name or password");
    }
    const bool is_bracketed = text.starts_with('[') && text.find(']') != std::string_view::npos;
    const std::size_t host_end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
    relay.host = lowered(is_bracketed ? text.substr(1, host_end - 2) : text.substr(0, host_end));
    if (relay.host.empty() || relay.host.find_first_not_of(
                                  is_bracketed ? "0123456789abcdef:." : name_letters) != std::string::npos) {
        return tr("it needs a host's name or IP address");
    }
    if (host_end < text.size()) {
        const std::uint64_t port =
            text[host_end] == ':' ? parse_unsigned(text.substr(host_end + 1)).value_or(0) : 0;
        if (port == 0 || port > highest_port) {
            return tr("its port must be from 1 to 65535");
        }
        relay.port = static_cast<int>(port);
    }
    return {};
}

/// A link that has been through a browser or a chat program may have %3A for a colon, and so on.
std::string without_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = text[i] == '%' ? parse_unsigned(text.substr(i + 1, 2), 16) : std::nullopt;
        plain += byte ? static_cast<char>(*byte) : text[i];
        i += byte ? 2U : 0U;
    }
    return plain;
}

/// Some programs write the = of a fragment as %3D.
std::string with_plain_room_mark(std::string_view text) {
    constexpr std::string_view escaped = "#room%3d";
    std::string plain{text};
    const std::size_t place = lowered(text).find(escaped);
    return place == std::string::npos ? plain : plain.replace(place, escaped.size(), room_mark);
}

} // namespace

std::string RelayAddress::url() const {
    return fmt::format("{}://{}{}", scheme_of(*this).name, authority_of(*this), path);
}

bool RelayAddress::is_loopback() const {
    return host == "localhost" || host == "::1" || host.starts_with("127.");
}

RelayAddress read_relay_address(std::string_view typed) {
    const auto refusal = [typed](std::string_view fault) {
        // Translators: {fault} is one of this file's other messages, such as "it is too long".
        return Failure(tr("{text} is no relay's address: {fault}", quote(typed), fault));
    };
    std::string_view rest = trimmed(typed);
    const std::size_t mark = rest.find("://");
    const UrlScheme* const scheme = find_row(url_schemes, lowered(rest.substr(0, mark)), &UrlScheme::name);
    if (mark == std::string_view::npos || scheme == nullptr) {
        throw refusal(tr("it must start with mqtt:// or mqtts://, or in a browser with ws:// or wss://"));
    }
    if (rest.size() > longest_url) {
        throw refusal(tr("it is too long"));
    }
    rest.remove_prefix(mark + 3);
    RelayAddress relay{.is_web = scheme->is_web, .is_secure = scheme->is_secure, .port = scheme->port};
    const std::string_view authority = rest.substr(0, rest.find_first_of("/?#"));
    if (const std::string_view fault = read_authority(authority, relay); !fault.empty()) {
        throw refusal(fault);
    }
    const std::string_view path = rest.substr(authority.size());
    if (scheme->name.starts_with("http") || path.empty() || path == "/") {
        return relay;
    }
    if (!relay.is_web ||
        lowered(path).find_first_not_of(std::string{name_letters} + '/') != std::string::npos) {
        throw refusal(tr("it has something after the port that it cannot use"));
    }
    relay.path = path;
    return relay;
}

RelayAddress for_desktops(RelayAddress relay) {
    if (std::exchange(relay.is_web, false)) {
        relay.port = relay.is_secure ? scheme_of(relay).port : std::min(highest_port, relay.port + 1);
        relay.path.clear();
    }
    return relay;
}

RelayAddress for_pages(RelayAddress relay) {
    if (!std::exchange(relay.is_web, true)) {
        relay.port = relay.is_secure ? scheme_of(relay).port : std::max(1, relay.port - 1);
    }
    return relay;
}

std::string room_link(const RelayAddress& relay, std::string_view code, std::string_view page) {
    const RelayAddress web = for_pages(relay);
    const std::string own_page = fmt::format("{}://{}/", web.is_secure ? "https" : "http", authority_of(web));
    const bool is_own = web.path.empty() && (page.empty() || page.starts_with(own_page));
    return fmt::format("{}{}{}{}", page.empty() ? own_page : page, is_own ? "" : "?relay=" + web.url(),
                       room_mark, code);
}

bool looks_like_room_link(std::string_view text) {
    return with_plain_room_mark(text).find(room_mark) != std::string::npos;
}

Invitation read_invitation(std::string_view text) {
    const std::string plain = with_plain_room_mark(text);
    const std::string_view typed = plain;
    const std::size_t mark = typed.find(room_mark);
    if (mark == std::string_view::npos) {
        return {read_room_code(typed)};
    }
    const std::string after = lowered(typed.substr(mark + room_mark.size(), longest_url));
    Invitation invitation{
        read_room_code(after.substr(0, after.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-")))};
    const std::string_view before = typed.substr(0, mark);
    const std::string_view page = before.substr(before.find_last_of(" \t\r\n<(\"'") + 1);
    for (const std::string_view part : split(page, "?&")) {
        invitation.hosts |= part == "host";
        if (part.starts_with("relay=")) {
            invitation.relay = read_relay_address(without_escapes(part.substr(part.find('=') + 1)));
        }
    }
    if (!invitation.relay && lowered(page).starts_with("http")) {
        invitation.relay = read_relay_address(page.substr(0, page.find('?')));
    }
    return invitation;
}

} // namespace kw
