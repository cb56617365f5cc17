#pragma once

#include <optional>

#include "conditions/rebirth/rebirth.hpp"

namespace dawson {

/// Holds, in registers, the man who waits for a later move to be reborn.
class Limbo {
public:
    /// Starts with the man of `LastCapture`, if there is one.
    Limbo(RulesBuilder& builder, const CirceVariant& variant);

    void put(Position& position, const Death& death) const;
    /// Empties the registers.
    [[nodiscard]] std::optional<Death> take(Position& position) const;

private:
    Register first_;
};

}  // namespace dawson
