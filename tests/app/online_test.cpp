// Online play from the command line, through a real Mosquitto and in real time.
#include "app/output.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/relay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

namespace {

/// Runs shell commands, which stop at the first that fails. `start NAME ARGUMENTS` starts a machine, whose id
/// is then $NAME and whose files are NAME.json, NAME.err, NAME.kwr and NAME.jsonl. `await TEST` waits for the
/// test.
void run_machines(const Scratch& folder, const RealRelay& relay, const std::string& commands) {
    const ShellResult result = shell(folder, fmt::format(R"sh(set -e
export SSL_CERT_FILE="{}"
RELAY={}
trap 'jobs -p >left; [ ! -s left ] || kill $(cat left) || true; tail ./*.err >&2' EXIT
start() {{
    name=$1; shift
    "{}" run --record $name.kwr --trace $name.jsonl "$@" >$name.json 2>$name.err &
    eval $name=$!
}}
await() {{
    for _ in $(seq 600); do eval "$1" 2>/dev/null && return; sleep 0.05; done
    echo "It never came true: $1" >&2; false
}}
{}
)sh",
                                                         name_of(relay.certificate()), relay.address().url(),
                                                         KIRKWOOD_PROGRAM, commands));
    INFO(result.err);
    REQUIRE(result.status == 0);
}

/// A machine's summary, less the fields that are its own. It must have had this seat.
nlohmann::json shared_summary(const Scratch& folder, const std::string& name, int seat) {
    nlohmann::json summary = nlohmann::json::parse(contents(folder / (name + ".json")));
    CHECK(summary["seat"] == seat);
    CHECK(summary.erase("seat") + summary.erase("rollbacks") + summary.erase("waited") == 3);
    return summary;
}

} // namespace

TEST_CASE("A guest joins a duel by its link, and both machines keep the same replay") {
    const Scratch folder;
    const RealRelay relay;
    run_machines(folder, relay, R"sh(
start host --relay $RELAY --host --players 3 --bot 2=hard --seed 5 --ticks 420 --autopilot --ship crab
await 'grep -q "#room=" host.err'
start guest --room "$(grep -o 'http.*' host.err)" --autopilot --ship bat --seed 6
wait $guest
wait $host)sh");

    const nlohmann::json summary = shared_summary(folder, "host", 1);
    CHECK(shared_summary(folder, "guest", 3) == summary);
    CHECK(summary["mode"] == "duel");
    CHECK(summary["seed"] == 5);
    CHECK(summary["ticks"] == 420);
    CHECK(summary["ships"].dump() == R"(["crab","crab","bat"])");
    CHECK((contents(folder / "host.kwr") == contents(folder / "guest.kwr")));
    CHECK(shell(folder, "kirkwood replay guest.kwr --verify --trace again.jsonl").json() == summary);
    CHECK((contents(folder / "again.jsonl") == contents(folder / "host.jsonl")));
    CHECK_THAT(contents(folder / "guest.err"), mentions("--seed does nothing for a guest"));
}

TEST_CASE("Scripts on three machines, over TLS, play the game that they would on one") {
    const Scratch folder;
    const RealRelay relay{{.certified = "IP:127.0.0.1"}};
    write_output(folder / "all.txt", "40 thrust p2:left p3:right p3:fire\n"
                                     "60 fire left p2:left p2:thrust p3:thrust\n"
                                     "140 right p2:fire p3:left\n");
    write_output(folder / "second.txt", "40 left\n60 left thrust\n140 fire\n");
    run_machines(folder, relay, R"sh(
start host --relay $RELAY --host --mode crossing --players 3 --seed 9 --input all.txt
await 'grep -q "#room=" host.err'
code=$(sed 's/.*#room=//' host.err)
start one --relay $RELAY --room $code --input all.txt
start other --relay $RELAY --room $code --input second.txt
wait $one
wait $other
wait $host)sh");

    const nlohmann::json summary = shared_summary(folder, "host", 1);
    // Either guest may have been seated first.
    if (nlohmann::json::parse(contents(folder / "other.json"))["seat"] == 3) {
        write_output(folder / "all.txt", "40 thrust p2:left p3:left\n"
                                         "60 fire left p2:left p2:thrust p3:left p3:thrust\n"
                                         "140 right p2:fire p3:fire\n");
    }
    CHECK(shell(folder, "kirkwood run --mode crossing --players 3 --seed 9 --input all.txt").json() ==
          summary);
}

TEST_CASE("A full room turns a third player away, but takes back one who was killed") {
    const Scratch folder;
    const RealRelay relay;
    write_output(folder / "aided.txt", "100000 autofire\n");
    run_machines(folder, relay, R"sh(
room="--relay $RELAY --room abcd-1234"
start host $room --host --ticks 100000 --set duel.wins=9
start guest $room
await '[ $(wc -l <guest.jsonl) -gt 20 ]'
start third $room
await 'grep -q "room is full" third.err'
wait $third || echo $? >third.status
kill -KILL $guest
start back $room --input aided.txt
await '[ $(wc -l <back.jsonl) -gt 20 ]'
ticks=$(($(wc -l <host.jsonl) + 240))
await '[ $(wc -l <back.jsonl) -gt $ticks ]'
kill $back $host
wait $back || echo $? >back.status
wait $host || true)sh");

    CHECK(contents(folder / "third.status") == "1\n");
    CHECK(contents(folder / "third.json").empty());
    CHECK(contents(folder / "back.status") == "143\n");
    const nlohmann::json host = shared_summary(folder, "host", 1);
    CHECK(shell(folder, "kirkwood replay host.kwr --verify").json() == host);
    CHECK(shell(folder, "kirkwood replay back.kwr --verify").json() == shared_summary(folder, "back", 2));
    CHECK(host["assists"].front() == "autofire"); // Only the player who came back had it.
    const std::string ours = contents(folder / "host.jsonl");
    const std::string theirs = contents(folder / "back.jsonl");
    CHECK((ours.starts_with(theirs) || theirs.starts_with(ours)));
}

TEST_CASE("A relay that cannot be used gets one line that says why") {
    const auto host_on = [](RelayAddress address, bool is_secure, const Path& roots = {}) {
        address.is_secure = is_secure;
        return shell({},
                     fmt::format(R"(export SSL_CERT_FILE="{}"; kirkwood run --host --bot 2=easy --ticks 1 )"
                                 "--relay {}",
                                 name_of(roots), address.url()));
    };
    const HeldPort down;
    host_on({.host = "127.0.0.1", .port = down.number()}, false).check_refused(1, {"does not answer"});

    const RealRelay secure{{.certified = "IP:127.0.0.1"}};
    host_on(secure.address(), true).check_refused(1, {"cannot be trusted"});
    host_on(secure.address(), false).check_refused(1, {"whether it has TLS"});

    const RealRelay misnamed{{.certified = "DNS:relay.test"}};
    host_on(misnamed.address(), true, misnamed.certificate()).check_refused(1, {"cannot be trusted"});

    const RealRelay with_accounts{{.more = "allow_anonymous false"}};
    host_on(with_accounts.address(), false).check_refused(1, {"turned this game away"});
    host_on(with_accounts.address(), true).check_refused(1, {"whether it has TLS"});
}

TEST_CASE("Options that make no sense online are wrong usage") {
    const HeldPort down;
    const std::string online = fmt::format("kirkwood run --relay mqtt://127.0.0.1:{} ", down.number());
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"--host --mode belt", "--host: belt is not played online"},
             {"--room ABCD1234 --step", "--step cannot be used online"},
             {"--room ABC", "8 letters and digits"},
             {"--host --mode crossing --players 1", "2 to 4 seats"},
             {"--host --bot 1=easy --bot 2=easy", "the host needs a seat"},
             {"--host --ticks 1728001", "the limit online"},
             {"--host --relay 127.0.0.1", "must start with mqtt://"}}) {
        INFO(arguments);
        shell({}, online + arguments).check_refused(2, {message});
    }
    shell({}, "kirkwood run --host").check_refused(2, {"--host needs --relay"});
}
