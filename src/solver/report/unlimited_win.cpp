#include "solver/report/unlimited_win.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "search/proof_number/draw_proof.hpp"
#include "search/proof_number/win_proof.hpp"

namespace dawson {
namespace {

class WinFinder {
public:
    WinFinder(Staff& staff, const StipulationCursor& cursor)
        : staff_(staff),
          walker_(staff, false),
          attacker_(staff.searcher.game().turn()),
          proof_(staff.searcher.game(), staff.resources.hash_bytes / 2) {
        // A shard keeps its first moves for all lengths.
        const std::vector<Turn> turns = turns_of(staff.searcher, cursor);
        const Round round(staff, cursor, turns);
        for (std::size_t index = 0; index < turns.size(); ++index) {
            if (!round.is_foreign(index)) open_.push_back(turns[index]);
        }
    }

    [[nodiscard]] bool is_done() const { return open_.empty(); }

    /// Returns true as soon as `visit` does.
    bool take_wins(const StipulationCursor& cursor,
                   FunctionRef<bool(const StipulationCursor&)> visit) {
        const std::vector<Turn> turns = std::exchange(open_, {});
        Progress& progress = staff_.monitor.progress;
        progress = {0, cursor.most / 2, 0, static_cast<int>(turns.size())};
        Round round(staff_, cursor, turns, std::vector(turns.size(), true));
        for (const Turn& turn : turns) {
            if (!round.works(progress.first_moves_done)) {
                open_.push_back(turn);
            } else if (walker_.playing(turn, [&] { return visit(cursor); })) {
                return true;
            }
            ++progress.first_moves_done;
        }
        return false;
    }

    /// The graph serves either side, so it also tells whether the opponent wins.
    void drop_losses(const StipulationCursor& cursor) {
        std::erase_if(open_, [&](const Turn& turn) {
            return walker_.playing(turn, [&] { return walker_.before(cursor); });
        });
    }

    /// Forced play often loses far beyond the length that the search has come to.
    void drop_long_losses(std::uint64_t positions) {
        const std::size_t turns = open_.size();
        std::erase_if(open_, [&](const Turn& turn) {
            return walker_.playing(turn, [&] {
                GeneralGame& game = walker_.game();
                if (game.turn() == attacker_) return false;
                WinProof loss(game, staff_.resources.hash_bytes / 4);
                loss.advance(positions / turns, staff_.searcher.counter());
                return loss.is_proven();
            });
        });
    }

    void drop_draws(std::uint64_t positions) {
        proof_.advance(positions, staff_.searcher.counter());
        std::erase_if(open_, [&](const Turn& turn) {
            return walker_.playing(turn, [&] { return proof_.is_no_win(walker_.game().key()); });
        });
    }

private:
    Staff& staff_;
    Walker walker_;
    Side attacker_;
    DrawProof proof_;
    std::vector<Turn> open_;
};

}  // namespace

WinSearch find_wins(Staff& staff, const StipulationCursor& cursor,
                    FunctionRef<bool(const StipulationCursor&)> visit) {
    WinFinder finder(staff, cursor);
    for (int length = 2; length <= cursor.most && !finder.is_done(); length += 2) {
        const std::uint64_t nodes = staff.nodes();
        if (finder.take_wins(cursor.within(length), visit)) return WinSearch::abandoned;
        finder.drop_losses(cursor.within(length));
        // A position of the proof costs about as much as this many nodes of the search.
        constexpr std::uint64_t nodes_a_position = 64;
        const std::uint64_t positions = 1 + (staff.nodes() - nodes) / nodes_a_position;
        finder.drop_long_losses(4 * positions);
        finder.drop_draws(positions);
    }
    if (!finder.is_done()) finder.drop_draws(std::numeric_limits<std::uint64_t>::max());
    return finder.is_done() ? WinSearch::complete : WinSearch::undecided;
}

}  // namespace dawson
