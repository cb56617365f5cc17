#pragma once

#include <boost/container/static_vector.hpp>

#include "core/read_set.hpp"
#include "rules/general_game.hpp"

namespace dawson {

/// What a move has changed, in a form that is quickly compared with many zones. It holds while the
/// game is in the position after that move.
class MoveChanges {
public:
    MoveChanges(const GeneralGame& game, const MoveContext& play);

    /// False only if a computation that has read no more than the zone has the same result now.
    [[nodiscard]] bool touch(const ReadSet& zone) const;

private:
    /// A man on a square that has changed, as a man of one side.
    struct Arrival {
        Square square;
        Side side;
        Man man;
        const SquareMask* sources;
    };

    void add(Square square);

    const GeneralGame& game_;
    const Position::Mark& before_;
    SquareMask changed_;
    SquareMask emptied_;
    boost::container::static_vector<Arrival, 8> arrivals_;
    bool has_more_arrivals_ = false;
};

}  // namespace dawson
