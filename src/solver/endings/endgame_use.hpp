#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/endgame/endgame_solver.hpp"
#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// The cache of a solve. With a result store, unfinished work is saved there too.
CacheFolder cache_of(const SolveContext& context);

/// Decides whether endgame tables pay for the play from the searcher's present position. While they
/// are in use, the searcher answers from them, on the calling thread. They give the answers of the
/// search, so all this only changes the time; if they turn out too large, the search goes on.
class EndgameUse {
public:
    /// The cursor is the start of the play. The context must outlive this.
    EndgameUse(SolveContext& context, const StipulationCursor& cursor);
    EndgameUse(const EndgameUse&) = delete;
    EndgameUse& operator=(const EndgameUse&) = delete;
    ~EndgameUse();

    [[nodiscard]] bool is_in_use() const { return state_ == State::in_use; }

    /// For play of a given length: searches the shorter lengths, which the search would do anyway,
    /// until they show that tables pay or do not. It gives up after about `most_nodes`.
    void decide_by_shorter_lengths(std::uint64_t most_nodes);
    /// For play of any length, between two of them. Other proofs hold so much memory.
    void decide_by_effort(std::size_t other_bytes);

    /// Of the searcher's position, while tables are in use: see `EndgameSolver::never_wins`.
    bool never_wins(std::uint64_t nodes);
    /// The same with tables, whether or not they pay. False if they are too large.
    bool never_wins_at_any_cost();

    /// The solver, begun on this ending, whether or not it pays. May throw `EndingTooLarge`.
    EndgameSolver& solver();
    [[nodiscard]] int men() const { return men_; }
    /// The play is solved, so that no later run needs to resume it.
    void finish();

private:
    enum class State : std::uint8_t { unsuited, undecided, in_use };

    void share_memory(std::size_t other_bytes);
    void use_if_worth(std::uint64_t nodes);
    void start_using();
    void decline();
    void give_up();
    std::optional<bool> plays(const StipulationCursor& cursor);

    SolveContext& context_;
    StipulationCursor start_;
    Side attacker_;
    int men_ = 0;
    std::optional<Objective> objective_;
    State state_ = State::unsuited;
    bool has_begun_ = false;
    bool has_lookup_ = false;
    bool was_serial_;
};

}  // namespace dawson
