#pragma once

#include "support/catch.hpp"

#include <hwy/targets.h>

namespace kw::test {

/// Calls `check` with the vector code held to each kind that this processor has, down to none.
template <class Check>
void for_each_kind_of_vector(Check check) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    };
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        const Restore restore;
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

} // namespace kw::test
