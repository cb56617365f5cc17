#pragma once

#include <boost/container/static_vector.hpp>
#include <cstddef>
#include <vector>

#include "core/read_set.hpp"
#include "core/square_mask.hpp"
#include "search/relevance/movers.hpp"

namespace dawson {

/// The zone of a proof that a null move fails.
struct ProofZone {
    static constexpr std::size_t most = 5;

    ReadSet zone;
    /// Whether the effects of a quiet move, or of a capture, cannot touch the zone.
    bool covers_quiets = false;
    bool covers_captures = false;
    /// Whether the proof has ruled out no move by zones of its own. It then relies on no attack
    /// being blocked, but only on there being none.
    bool is_direct = false;
};

using ProofZones = boost::container::static_vector<ProofZone, ProofZone::most>;

/// What the search of one man's moves has read.
struct MoverZone {
    explicit MoverZone(Square square) : from(square) {}

    Square from;  ///< `no_square` stands for the castlings and the special moves.
    ReadSet zone;
};

/// What a failed search of the last move has relied on, besides what the position records.
struct SearchZones {
    std::vector<MoverZone> movers;
    /// The proofs that filtered its moves. They tell whether a new man would have had any.
    ProofZones proofs;
    SquareMask effect_squares;  ///< See `TraitsTable::effect_squares`.

    void clear() {
        movers.clear();
        proofs.clear();
    }
};

/// Which moves a search is to try.
struct MoverSelection {
    SquareMask men;
    bool has_special_moves = false;  ///< Castlings are among these.
    /// Those of the first search, which must still hold.
    const ProofZones* proofs = nullptr;

    [[nodiscard]] bool empty() const { return men.empty() && !has_special_moves; }
};

}  // namespace dawson
