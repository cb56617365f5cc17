#pragma once

#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {

/// Finds a man's rebirth square, for the variants that leave the player no choice.
class RebirthSquareFinder {
public:
    /// Refuses a board on which the variant has no meaning.
    RebirthSquareFinder(RulesBuilder& builder, const CirceVariant& variant,
                        const Condition& condition);

    /// For a fixed square: the square of a man of `side` that dies on `square`, or `no_square`.
    [[nodiscard]] Square of(const Rules& rules, Man man, Side side, Square square) const;

    /// Applies the variant's `SquareAdjustment` to the square `found` for that man.
    [[nodiscard]] Square adjusted(Square found, Man man, Side side, Square square) const;

private:
    [[nodiscard]] Square unadjusted(const Rules& rules, Man man, Side side, Square square) const;
    [[nodiscard]] Square in_game_array(const Rules& rules, Kind kind, Side side,
                                       Square square) const;
    [[nodiscard]] Square nearest_home(const std::vector<int>& files, Side side,
                                      Square square) const;
    void tabulate_homes();
    [[nodiscard]] const std::vector<int>* home_files(Kind kind) const;
    [[nodiscard]] Square on_rank(int file, Side side, int rank) const;

    Board board_;
    RebirthSquare square_rule_;
    SquareAdjustment adjustment_;
    bool mirror_;
    int fairy_rank_;  // Counted from the far end.
    /// By `Kind`: the files on which it starts a game. Pawns and fairy men have none.
    std::vector<std::vector<int>> files_;
    /// By kind, side and square: `nearest_home`. Empty for a kind without files, or on a large
    /// board.
    std::vector<BySide<std::vector<Square>>> homes_;
};

}  // namespace dawson
