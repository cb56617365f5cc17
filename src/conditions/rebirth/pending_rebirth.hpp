#pragma once

#include <optional>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "conditions/rebirth/rebirth.hpp"

namespace dawson {

/// Holds, in registers, the man that waits for a later move to be reborn.
class PendingRebirth {
public:
    /// Starts with the man of `LastCapture`, if there is one.
    PendingRebirth(RulesBuilder& builder, const CirceVariant& variant);

    [[nodiscard]] bool is_waiting(const Position& position) const;
    void put(Position& position, const Casualty& casualty) const;
    /// Empties the registers.
    [[nodiscard]] std::optional<Casualty> take(Position& position) const;

private:
    Register first_;
};

}  // namespace dawson
