#include "engine/platform/desktop/process.hpp"

#ifdef _WIN32
#include <filesystem>
#include <process.h>
#else
#include <spawn.h>
#include <sys/wait.h>
extern "C" char**
    environ; // NOLINT(*-redundant-declaration, *-non-const-global-variables): macOS has no header for it.
#endif

namespace kw {

#ifdef _WIN32
bool run_program(std::vector<std::string> words) {
    std::vector<std::wstring> quoted;
    std::vector<const wchar_t*> arguments;
    const auto wide = [](const std::string& word) {
        return std::filesystem::path{std::u8string{word.begin(), word.end()}}.wstring();
    };
    quoted.reserve(words.size());
    for (const std::string& word : words) {
        arguments.push_back(quoted.emplace_back(L'"' + wide(word) + L'"').c_str());
    }
    arguments.push_back(nullptr);
    return _wspawnvp(_P_WAIT, wide(words[0]).c_str(), arguments.data()) == 0;
}
#else
bool run_program(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = words[i].data();
    }
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}
#endif

} // namespace kw
