#pragma once

#include <vector>

#include "pieces/circuits.hpp"
#include "pieces/customs.hpp"
#include "pieces/tracks.hpp"

namespace dawson {

/// Lays the tracks of one walk, always on the same board. The walk must outlive it, and it must
/// outlive the tracks.
class Survey {
public:
    Survey(const Walk& walk, int axes);

    [[nodiscard]] Tracks lay(const Board& board, const Customs& customs, Side side,
                             Square from) const;

private:
    const Walk& walk_;
    BySide<std::vector<std::vector<Vector>>> steps_;  // For each gait.
    mutable Circuits circuits_;
};

}  // namespace dawson
