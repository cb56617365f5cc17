#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "search/endgame/tables/ending_rules.hpp"

namespace dawson {

/// How many more turns the attacker needs. It is 0 where the attacker has won, and where it has
/// after each reply.
using TableLength = std::uint8_t;
inline constexpr TableLength longest_in_table = 250;
inline constexpr TableLength never_in_table = 254;
inline constexpr TableLength illegal_in_table = 255;

/// How symmetry shrinks a table. Its first piece, the anchor, stands only on one square of each
/// class of symmetric squares; any other position is looked up by its image.
struct TableSymmetry {
    std::vector<std::uint8_t> anchors;  ///< Those squares.
    std::vector<std::uint8_t> number;   ///< By square: the index of its class in `anchors`.
    /// For each square, the map of all squares that takes it to its anchor, and the inverse map.
    std::vector<std::uint8_t> to_anchor;
    std::vector<std::uint8_t> from_anchor;

    [[nodiscard]] bool is_trivial() const { return anchors.size() == number.size(); }
    [[nodiscard]] const std::uint8_t* map_of(unsigned square) const {
        return &to_anchor[square * number.size()];
    }
    [[nodiscard]] const std::uint8_t* inverse_of(unsigned square) const {
        return &from_anchor[square * number.size()];
    }
};

/// Finds the symmetries of slices. A map of the board counts if it keeps the holes and takes each
/// man's paths to its paths, so no rule has to declare anything. A slice with pawns has none.
class SymmetryFinder {
public:
    /// The rules must outlive this.
    explicit SymmetryFinder(const EndingRules& rules);

    std::shared_ptr<const TableSymmetry> of(const CompactPosition& slice);

private:
    bool keeps(std::size_t map, unsigned type);

    const EndingRules& rules_;
    std::vector<std::vector<Square>> maps_;
    std::map<std::pair<std::size_t, unsigned>, bool> keeps_;
    std::map<std::vector<std::size_t>, std::shared_ptr<const TableSymmetry>> by_maps_;
    std::map<std::vector<unsigned>, std::shared_ptr<const TableSymmetry>> by_types_;
};

/// The lengths of all positions of one slice: certain men, with the pawns on certain squares. A row
/// holds the positions that differ only in the square of the last piece.
struct EndgameTable {
    EndgameTable(const EndingRules& rules, const CompactPosition& slice,
                 std::shared_ptr<const TableSymmetry> anchored);

    /// In floating point, since a table that will never be built may be of any size.
    [[nodiscard]] double position_count() const;
    /// Makes `rows` and `lengths`.
    void allocate();

    /// The index, among those of one side to move, of the position with the pieces on these
    /// squares.
    [[nodiscard, gnu::always_inline]] std::size_t index_of(const std::uint8_t* placed) const {
        if (pieces < 2) return pieces == 0 ? 0 : placed[0];
        const std::uint8_t* map = symmetry->map_of(placed[0]);
        std::size_t index = symmetry->number[placed[0]];
        for (int piece = 1; piece < pieces; ++piece) index = index * squares + map[placed[piece]];
        return index;
    }
    [[nodiscard]] std::size_t side_offset(bool attacker_moves) const {
        return attacker_moves ? 0 : lengths.size() / 2;
    }
    /// The position must be of the slice, and have no en passant.
    [[nodiscard]] const TableLength& at(const CompactPosition& position) const {
        CompactSquares placed{};
        for (int piece = 0; piece < pieces; ++piece) placed[piece] = position.square(pawns + piece);
        return lengths[side_offset(position.attacker_moves()) + index_of(placed.data())];
    }

    int pawns;
    int pieces;
    std::size_t squares;
    std::shared_ptr<const TableSymmetry> symmetry;
    std::size_t rows = 0;
    std::vector<TableLength> lengths;
};

}  // namespace dawson
