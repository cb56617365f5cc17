#pragma once

#include <vector>

#include "conditions/rebirth/variant.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// Where the variants without a choice bring a man back.
class RebirthSquares {
public:
    /// Refuses a board on which the variant has no meaning.
    RebirthSquares(RulesBuilder& builder, const CirceVariant& variant, const ConditionUse& use);

    /// For a fixed site: the square of a man of `side` that dies on `square`, or `no_square`.
    [[nodiscard]] Square of(const Rules& rules, Man man, Side side, Square square) const;

    /// Applies the variant's twist to the square `found` for that man.
    [[nodiscard]] Square twisted(Square found, Man man, Side side, Square square) const;

private:
    [[nodiscard]] Square untwisted(const Rules& rules, Man man, Side side, Square square) const;
    [[nodiscard]] Square in_game_array(const Rules& rules, Kind kind, Side side,
                                       Square square) const;
    [[nodiscard]] const std::vector<int>* home_files(Kind kind) const;
    [[nodiscard]] Square on_rank(int file, Side side, int rank) const;

    Board board_;
    Site site_;
    Twist twist_;
    bool mirror_;
    int fairy_rank_;  // Counted from the far end.
    /// By `Kind`: the files on which it starts a game. Pawns and fairy men have none.
    std::vector<std::vector<int>> files_;
};

}  // namespace dawson
