#include "support/program.hpp"

#include "app/output.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sys/wait.h>

namespace kw::test {

namespace {

std::vector<std::string> first_rules_assignments() {
    std::vector<std::string> assignments;
    const Tuning stock = stock_tuning();
    for (const Constant& constant : stock.constants()) {
        double value = constant.value;
        for (const Constant::Earlier& earlier : constant.earlier) {
            value = earlier.last_rules > 0 ? earlier.value : value;
        }
        if (constant.first_rules == 1) {
            assignments.push_back(fmt::format("{}={}", constant.key, spell(constant, value)));
        }
    }
    return assignments;
}

} // namespace

nlohmann::json ShellResult::json() const {
    INFO(err);
    REQUIRE(status == 0);
    return nlohmann::json::parse(out);
}

void ShellResult::check_refused(int expected_status, std::initializer_list<std::string> parts) const {
    INFO(err);
    CHECK(status == expected_status);
    CHECK(out.empty());
    CHECK(std::ranges::count(err, '\n') == 1);
    for (const std::string& part : parts) {
        CHECK_THAT(err, mentions(part));
    }
}

ShellResult shell(const Scratch& folder, const std::string& command) {
    const Scratch capture;
    write_output(capture / "script",
                 fmt::format(R"(cd "{}"
export HOME="$PWD" CFFIXED_USER_HOME="$PWD" XDG_DATA_HOME="$PWD/data" MESA_SHADER_CACHE_DISABLE=true
STOCK="--set {}"
LATEST="--set {}"
kirkwood() {{ "{}" "$@"; }}
{}
)",
                             name_of(folder.path()), fmt::join(first_rules_assignments(), " --set "),
                             fmt::join(stock_assignments(), " --set "), KIRKWOOD_PROGRAM, command));
    const int status = std::system(
        fmt::format(R"(sh "{0}/script" </dev/null >"{0}/out" 2>"{0}/err")", name_of(capture.path())).c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(capture / "out"),
            contents(capture / "err")};
}

} // namespace kw::test
