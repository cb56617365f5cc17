#pragma once

#include <boost/container/small_vector.hpp>

#include "rules/general_game.hpp"

namespace dawson {

/// The king's steps to squares that no enemy's own walk attacks, found without playing a move.
/// Where the rules guarantee free kings, `is_flight` shows that such a step is legal. Elsewhere
/// they are the likeliest flights.
class OpenFlights {
public:
    using Squares = boost::container::small_vector<Square, 8>;

    /// For the side to move, which has none unless it has one royal man. It records nothing.
    explicit OpenFlights(GeneralGame& game);

    /// Squares that lie far apart come first, since one man seldom guards both.
    [[nodiscard]] const Squares& squares() const { return squares_; }
    [[nodiscard]] Move step_to(Square to) const {
        return {king_, to, game_.position().placement().at(to).is_empty() ? no_square : to};
    }
    /// Whether the king is a plain leaper that no wrapper applies to.
    [[nodiscard]] bool has_plain_king() const { return has_plain_king_; }
    /// Whether a wrapper applies to the attacks of some enemy.
    [[nodiscard]] bool has_wrapped_enemies() const { return has_wrapped_enemies_; }

    /// Whether one of `squares` is safe from all enemies, whatever the restrictions say. It records
    /// what that depends on.
    bool is_flight(Square to);

private:
    SquareMask unguarded(SquareMask open);
    [[nodiscard]] bool has_open_path(Square from, const PathTable& paths, Square to) const;

    GeneralGame& game_;
    Side enemy_;
    Square king_ = no_square;
    Squares squares_;
    SquareMask riders_;  // The enemies that would attack one of the squares on a better path.
    bool has_plain_king_ = false;
    bool has_wrapped_enemies_ = false;
    bool has_paths_ = false;  // Whether path tables describe every enemy's walk.
};

}  // namespace dawson
