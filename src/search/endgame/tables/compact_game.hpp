#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/function_ref.hpp"
#include "search/endgame/tables/endgame_resources.hpp"
#include "search/endgame/tables/endgame_table.hpp"

namespace dawson {

/// The position after a move.
struct Successor {
    CompactPosition position;
    bool leaves_slice = false;
};

/// Where a table that is being built gets the lengths of the slices that it leads to.
struct SmallerTables {
    FunctionRef<std::shared_ptr<const EndgameTable>(const CompactPosition& slice)> table;
    /// Of a position with en passant too.
    FunctionRef<TableLength(const CompactPosition&)> length;
};

/// Plays compact positions under `EndingRules`, and builds their tables. It hides how many words a
/// set of squares takes.
class CompactGame {
public:
    /// The rules must outlive the game. Throws `EndingTooLarge` if it would take more memory.
    static std::unique_ptr<CompactGame> make(const EndingRules& rules, std::size_t most_bytes);
    virtual ~CompactGame() = default;

    /// Whether the side that is not to move is out of check.
    [[nodiscard]] virtual bool is_legal(const CompactPosition& position) const = 0;
    /// Appends the position after each legal move, unless play is over. Two paths may give the
    /// same one twice.
    virtual PlayStatus expand(const CompactPosition& position,
                              std::vector<Successor>& successors) const = 0;
    [[nodiscard]] virtual PlayStatus status(const CompactPosition& position) const = 0;
    /// Roughly the number of moves: it ignores check, promotions and en passant.
    [[nodiscard]] virtual int mobility(const CompactPosition& position) const = 0;

    /// Fills the table of a slice that has a piece: see `TableBuilder`.
    virtual void build(const CompactPosition& slice, EndgameTable& table,
                       const SmallerTables& smaller, EndgameResources& resources) const = 0;
    /// What `build` needs for each row, besides the table.
    [[nodiscard]] virtual std::size_t work_bytes_per_row() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

}  // namespace dawson
