#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// The score that a condition gives a move of the side.
using Measure = std::function<std::int64_t(GeneralGame&, Side, const Move&)>;

/// For a measure that depends only on the two squares of a walk: by origin, the destinations that
/// score more than the given measure.
using BetterSquares = std::function<std::span<const SquareMask>(std::int64_t)>;

/// Makes the side play one of its legal moves with the highest measure. With `Exact`, illegal moves
/// compete too, so the side may be left without a move; with `Ultra`, a check counts only if taking
/// the king would be such a move.
void install_mummer(RulesBuilder& builder, const Condition& condition, Side side,
                    const Measure& measure, const BetterSquares& better = {});

}  // namespace dawson
