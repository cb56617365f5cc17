#include "solver/report/unlimited_win.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "search/proof_number/draw_proof.hpp"
#include "search/proof_number/win_proof.hpp"
#include "solver/endings/endgame_use.hpp"
#include "solver/report/tree_walker.hpp"

namespace dawson {
namespace {

/// Advances a proof in pieces, between which it is saved from time to time.
template <class Proof>
void advance_and_save(Proof& proof, std::uint64_t positions, ProgressFile& file,
                      NodeCounter& counter) {
    constexpr std::uint64_t positions_per_piece = 1024;
    while (positions > 0 && !proof.is_over()) {
        const std::uint64_t piece = std::min(positions, positions_per_piece);
        proof.advance(piece, counter);
        positions -= piece;
        file.save_if_due(counter, [&](Archive& archive) { proof.archive(archive); });
    }
}

/// Keeps the first turns that are neither known to win nor known not to.
class WinFinder {
public:
    WinFinder(SolveContext& context, const StipulationCursor& cursor)
        : context_(context),
          walker_(context, false),
          endless_(cursor.within(std::numeric_limits<int>::max())),
          attacker_(walker_.game().turn()),
          endgames_(context, cursor),
          cache_(cache_of(context)),
          draw_proof_(walker_.game(), context.resources.hash_bytes / 8 * 3),
          draw_file_(cache_, proof_key(false)) {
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
        draw_file_.resume(context.searcher.counter(),
                          [&](Archive& archive) { draw_proof_.archive(archive); });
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

    /// Drops the turns that are shown never to win, in about the time that the search of this
    /// length took.
    void drop_failures(const StipulationCursor& cursor, std::uint64_t first_node) {
        endgames_.decide_by_effort(draw_proof_.bytes());
        if (!endgames_.is_in_use()) drop_losses(cursor);
        // A position of the proofs costs this many nodes.
        constexpr std::uint64_t nodes_per_position = 64;
        const std::uint64_t nodes = context_.nodes() - first_node;
        const std::uint64_t positions = 1 + nodes / nodes_per_position;
        const std::size_t turns = open_.size();
        if (endgames_.is_in_use()) {
            drop_if([&] { return endgames_.never_wins(nodes / turns); });
            // A search finds no draw by repetition, and its tables may never fit.
            drop_draws(1 + positions / 16);
        } else {
            drop_long_losses(4 * positions);
            drop_draws(positions);
        }
    }

    /// The effort so far depends on the threads, the store and the cache, and the result must not.
    void drop_all_failures() {
        constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
        drop_if([&] { return endgames_.never_wins_at_any_cost(); });
        drop_draws(no_limit);
        drop_long_losses(no_limit);
    }

    /// No later run needs to resume the proofs.
    void finish() {
        draw_file_.discard();
        for (const Key& key : loss_files_) cache_.remove(key);
        endgames_.finish();
    }

private:
    /// The stipulation's graph serves either side, so it also tells whether the opponent wins.
    void drop_losses(const StipulationCursor& cursor) {
        drop_if([&] { return walker_.before(cursor); });
    }

    /// Forced play often loses far beyond the length that the search has reached.
    void drop_long_losses(std::uint64_t positions) {
        const std::size_t turns = open_.size();
        drop_if([&] {
            if (walker_.game().turn() == attacker_) return false;
            return is_proven_lost(positions / turns);
        });
    }

    bool is_proven_lost(std::uint64_t positions) {
        const Key key = proof_key(true);
        if (context_.store.find(key)) return false;
        NodeCounter& counter = context_.searcher.counter();
        WinProof loss(walker_.game(), context_.resources.hash_bytes / 8);
        ProgressFile file(cache_, key);
        if (context_.store.has_store() && std::ranges::count(loss_files_, key) == 0)
            loss_files_.push_back(key);
        file.resume(counter, [&](Archive& archive) { loss.archive(archive); });
        advance_and_save(loss, positions, file, counter);
        if (!loss.is_over()) return false;
        file.discard();
        if (!loss.is_proven()) context_.store.record(key, ResultStore::Entry::fails);
        return loss.is_proven();
    }

    void drop_draws(std::uint64_t positions) {
        if (open_.empty()) return;
        advance_and_save(draw_proof_, positions, draw_file_, context_.searcher.counter());
        drop_if([&] { return draw_proof_.is_no_win(walker_.game().key()); });
    }

    /// Names the proof that starts here, with the memory that it has.
    Key proof_key(bool is_of_loss) {
        return no_win_key() ^ key_of(is_of_loss ? 1 : 2, context_.resources.hash_bytes);
    }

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
    EndgameUse endgames_;
    CacheFolder cache_;
    DrawProof draw_proof_;
    ProgressFile draw_file_;
    std::vector<Key> loss_files_;
    std::vector<Turn> open_;
    bool has_all_turns_ = true;
};

}  // namespace

WinSearch find_wins(SolveContext& context, const StipulationCursor& cursor,
                    FunctionRef<bool(const StipulationCursor&)> visit) {
    WinFinder finder(context, cursor);
    for (int length = 2; length <= cursor.most && finder.has_open_turns(); length += 2) {
        const std::uint64_t nodes = context.nodes();
        if (finder.take_wins(cursor.within(length), visit)) {
            finder.finish();
            return WinSearch::abandoned;
        }
        if (finder.has_open_turns()) finder.drop_failures(cursor.within(length), nodes);
    }
    finder.drop_all_failures();
    finder.finish();
    const bool is_decided = finder.has_all_turns() && !finder.has_open_turns();
    return is_decided ? WinSearch::complete : WinSearch::undecided;
}

}  // namespace dawson
