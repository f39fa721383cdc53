#pragma once

#include "engine/input/retired_keys.hpp"
#include "game/screens/services.hpp"

#include <set>

namespace kw {

/// Tells a player who reaches for a stock key of an earlier release where its job has gone, once for each
/// key.
class RetiredKeyNotes {
public:
    void explain(Control unbound, const Services& services) {
        const Controls& controls = services.controls;
        for (const auto& [slot, key] : retired_keys) {
            const bool is_in_use = is_on_keys(slot.scheme, controls);
            const bool is_used = slot.role != Role::grab || controls.seating().tractor;
            const auto control = services.settings().bindings.table[slot.scheme][slot.role][slot.column];
            if (unbound == key && is_in_use && is_used && control && explained_.insert(key).second) {
                services.notices.add_for_flight(
                    // Translators: such as "Tractor is on X now, and not Shift."
                    tr("{action} is on {key} now, and not {old_key}.", title_of(slot.scheme, slot.role),
                       services.prompts.label(*control), services.prompts.label(key)));
            }
        }
    }

private:
    static bool is_on_keys(Scheme scheme, const Controls& controls) {
        for (std::size_t player = 0; player < controls.seating().players; ++player) {
            if (controls.scheme_of(player) == scheme &&
                controls.own_device(player).value_or(Device::keyboard) == Device::keyboard) {
                return true;
            }
        }
        return false;
    }

    std::set<Key> explained_;
};

} // namespace kw
