#pragma once

#include "core/square_set.hpp"
#include "search/prefilter/safe_assumptions.hpp"

namespace dawson {

/// Tells which moves cannot give check, on any board: those that neither aim at the king nor touch
/// a square on the way from another man to it.
class CheckFilter {
public:
    CheckFilter(const Rules& rules, const SafeAssumptions& safe, const Position& position);

    [[nodiscard]] bool may_check(const Move& move) const;

private:
    void add_zone(Square from);

    const Rules& rules_;
    const Position& position_;
    bool has_plain_captures_;
    Square king_ = no_square;  // `no_square` if any move may check.
    SquareSet zone_;           // The squares on the way from a man to the king.
};

}  // namespace dawson
