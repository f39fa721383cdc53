// Prints Pocket's rows of config.hpp as a C++ file. The cartridge cannot read that header itself, with no
// library.
#include "config.hpp"

#include <cstdio>

int main() {
    std::puts("#include \"modes/pocket/chip/rules.hpp\"\n"
              "namespace kw::pocket {\n"
              "Rules built_in_rules() {\n"
              "    constexpr Rules rules = rules_from([](const char* key) {\n"
              "        return");
    for (const kw::Constant& row : kw::config::constants) {
        if (row.group() == "pocket") {
            std::printf("            __builtin_strcmp(key, \"%s\") == 0 ? %d :\n", row.key.data(),
                        static_cast<int>(row.value));
        }
    }
    std::puts("            0;\n"
              "    });\n"
              "    return rules;\n"
              "}\n"
              "}");
}
