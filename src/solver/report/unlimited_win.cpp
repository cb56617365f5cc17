#include "solver/report/unlimited_win.hpp"

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "search/proof_number/draw_proof.hpp"
#include "search/proof_number/win_proof.hpp"
#include "solver/report/tree_walker.hpp"

namespace dawson {
namespace {

/// Keeps the first turns that are neither known to win nor known not to.
class WinFinder {
public:
    WinFinder(SolveContext& context, const StipulationCursor& cursor)
        : context_(context),
          walker_(context, false),
          endless_(cursor.within(std::numeric_limits<int>::max())),
          attacker_(walker_.game().turn()),
          draw_proof_(walker_.game(), context.resources.hash_bytes / 8 * 3) {
        constexpr std::size_t bytes_per_turn = 1024;  // With the work item that it becomes.
        // A shard keeps its first moves for all lengths.
        any_turn_page(context.searcher, cursor, [&](TurnPage& page, std::size_t /*number*/) {
            const SiblingQueries queries(context, cursor, page.turns);
            for (std::size_t index = 0; index < page.turns.size(); ++index) {
                if (!queries.is_for_other_shard(index))
                    open_.push_back(std::move(page.turns[index]));
            }
            has_all_turns_ = page.is_last;
            return open_.size() * bytes_per_turn > context.resources.hash_bytes / 8;
        });
        drop_if([&] { return context.store.find(no_win_key()) == ResultStore::Entry::fails; });
    }

    [[nodiscard]] bool has_open_turns() const { return !open_.empty(); }
    [[nodiscard]] bool has_all_turns() const { return has_all_turns_; }

    /// Visits the open turns that win at this length. Returns true as soon as `visit` does.
    bool take_wins(const StipulationCursor& cursor,
                   FunctionRef<bool(const StipulationCursor&)> visit) {
        const std::vector<Turn> turns = std::exchange(open_, {});
        Progress& progress = context_.monitor.progress;
        progress = {0, cursor.most / 2, 0, static_cast<int>(turns.size())};
        SiblingQueries queries(context_, cursor, turns, std::vector(turns.size(), true));
        for (const Turn& turn : turns) {
            if (!queries.works(progress.first_moves_done)) {
                open_.push_back(turn);
            } else if (walker_.after_turn(turn, [&] { return visit(cursor); })) {
                return true;
            }
            ++progress.first_moves_done;
        }
        return false;
    }

    /// The stipulation's graph serves either side, so it also tells whether the opponent wins.
    void drop_losses(const StipulationCursor& cursor) {
        drop_if([&] { return walker_.before(cursor); });
    }

    /// Forced play often loses far beyond the length that the search has reached.
    void drop_long_losses(std::uint64_t positions) {
        const std::size_t turns = open_.size();
        drop_if([&] {
            if (walker_.game().turn() == attacker_) return false;
            WinProof loss(walker_.game(), context_.resources.hash_bytes / 8);
            loss.advance(positions / turns, context_.searcher.counter());
            return loss.is_proven();
        });
    }

    void drop_draws(std::uint64_t positions) {
        if (open_.empty()) return;
        draw_proof_.advance(positions, context_.searcher.counter());
        drop_if([&] { return draw_proof_.is_no_win(walker_.game().key()); });
    }

private:
    /// After a first turn: the question whether it wins at a length that no search reaches.
    Key no_win_key() { return context_.store.key(walker_.game(), endless_, true); }

    void drop_if(FunctionRef<bool()> never_wins) {
        std::erase_if(open_, [&](const Turn& turn) {
            return walker_.after_turn(turn, [&] {
                if (!never_wins()) return false;
                context_.store.record(no_win_key(), ResultStore::Entry::fails);
                return true;
            });
        });
    }

    SolveContext& context_;
    TreeWalker walker_;
    StipulationCursor endless_;
    Side attacker_;
    DrawProof draw_proof_;
    std::vector<Turn> open_;
    bool has_all_turns_ = true;
};

}  // namespace

WinSearch find_wins(SolveContext& context, const StipulationCursor& cursor,
                    FunctionRef<bool(const StipulationCursor&)> visit) {
    WinFinder finder(context, cursor);
    for (int length = 2; length <= cursor.most && finder.has_open_turns(); length += 2) {
        const std::uint64_t nodes = context.nodes();
        if (finder.take_wins(cursor.within(length), visit)) return WinSearch::abandoned;
        finder.drop_losses(cursor.within(length));
        // The proofs get about as much time as the search took. A position costs this many nodes.
        constexpr std::uint64_t nodes_per_position = 64;
        const std::uint64_t positions = 1 + (context.nodes() - nodes) / nodes_per_position;
        finder.drop_long_losses(4 * positions);
        finder.drop_draws(positions);
    }
    // The effort so far depends on the threads and the store, and the result must not.
    constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
    finder.drop_draws(no_limit);
    finder.drop_long_losses(no_limit);
    const bool is_decided = finder.has_all_turns() && !finder.has_open_turns();
    return is_decided ? WinSearch::complete : WinSearch::undecided;
}

}  // namespace dawson
