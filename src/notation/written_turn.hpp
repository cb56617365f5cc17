#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/keyword.hpp"
#include "problem/diagram.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// How well a written turn fits a played one, best first. The best fit among the legal turns
/// decides, so that `bxc3` is a pawn's move where a pawn can make it, and `N` is a knight unless a
/// nightrider can make the move.
enum class MoveFit : std::uint8_t {
    as_printed,
    own_codes,
    english_codes,
    foreign_codes,  ///< German or French letters that are the code of none of the mover's men.
    any_case,
    other_suffix,  ///< The same man goes to the same square, but what follows does not fit.
    other_turn,
    other_length,  ///< It has more or fewer moves.
};

/// A turn as the user wrote it, without number and marks.
class WrittenTurn {
public:
    /// The diagram must outlive this.
    WrittenTurn(std::string_view text, const Diagram& diagram, Language language);

    [[nodiscard]] MoveFit fit(const PlayedTurn& turn) const;

    /// Whether each move has a known man and squares of the board, legal or not.
    [[nodiscard]] bool is_well_formed() const;

    struct Move {
        MoveForm form = MoveForm::walk;
        std::string route;   ///< Up to the end of the arrival square.
        std::string suffix;  ///< A promotion, en passant, or what a condition adds.
    };

private:
    using Texts = std::vector<std::string>;

    [[nodiscard]] MoveFit fit_of_parts(const PlayedTurn& turn) const;
    [[nodiscard]] Texts codes(Kind kind, Side side, MoveFit fit) const;
    [[nodiscard]] bool fits_route(const Move& move, const PlayedMove& played, MoveFit fit) const;
    [[nodiscard]] bool fits_suffix(const Move& move, const PlayedMove& played, MoveFit fit) const;
    [[nodiscard]] bool is_route(std::string_view route) const;
    [[nodiscard]] bool is_mover(std::string_view text) const;

    const Diagram& diagram_;
    Language language_;
    std::string text_;
    std::vector<Move> moves_;  ///< Empty if the grammar does not accept the text.
};

}  // namespace dawson
