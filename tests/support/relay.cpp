#include "support/relay.hpp"

#include "app/output.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <fmt/format.h>

#include <csignal>
#include <thread>

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kw::test {

HeldPort::HeldPort() : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    REQUIRE(bind(socket_, reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size) == 0);
    number_ = ntohs(address.sin_port);
}

HeldPort::~HeldPort() {
    close(socket_);
}

RealRelay::RealRelay(const Settings& settings)
    : address_{.is_secure = !settings.certified.empty(), .host = "127.0.0.1"}, settings_(settings.more) {
    if (address_.is_secure) {
        const ShellResult made = shell(
            folder_, "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
                     "-subj /CN=Test -keyout relay.key -out relay.pem -addext subjectAltName=" +
                         settings.certified);
        INFO(made.err);
        REQUIRE(made.status == 0);
        settings_ += "\ncertfile relay.pem\nkeyfile relay.key\n";
    }
    // Another program may take the port between its choice and its use.
    for (int tries = 0; process_ == 0 && tries < 5; ++tries) {
        address_.port = HeldPort{}.number();
        start();
    }
    INFO("Mosquitto did not start; `scripts/setup tests` installs it. " << contents(folder_ / "log"));
    REQUIRE(process_ != 0);
}

bool RealRelay::start() {
    const Path deploy = path_of(KIRKWOOD_TESTS_DIR) / ".." / "deploy";
    write_output(folder_ / "rooms.acl", contents(deploy / "rooms.acl"));
    write_output(folder_ / "log", "");
    // Started by root, Mosquitto would otherwise become a user who may be unable to read this folder.
    write_output(folder_ / "relay.conf",
                 fmt::format("{}\nuser root\nlog_type information\nacl_file rooms.acl\nlistener {} {}\n{}\n",
                             contents(deploy / "relay.conf"), address_.port, address_.host, settings_));
    const std::string command =
        fmt::format(R"(cd "{}" && PATH=$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin && )"
                    "exec mosquitto -c relay.conf </dev/null >>log 2>&1",
                    name_of(folder_.path()));
    process_ = fork();
    if (process_ == 0) {
        alarm(300); // It ends even if the test crashes.
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(1);
    }
    while (contents(folder_ / "log").find(" running") == std::string::npos) {
        if (waitpid(process_, nullptr, WNOHANG) != 0) {
            process_ = 0;
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return true;
}

void RealRelay::stop() {
    if (const int process = std::exchange(process_, 0); process > 0) {
        kill(process, SIGKILL);
        waitpid(process, nullptr, 0);
    }
}

void RealRelay::restart() {
    stop();
    REQUIRE(start());
}

} // namespace kw::test
