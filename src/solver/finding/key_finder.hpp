#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/finding/proof_search.hpp"
#include "solver/finding/length_survey.hpp"
#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// A turn that is proven to work. It may also work at a shorter length than the cursor's.
struct ProvenTurn {
    Turn turn;
    StipulationCursor cursor;
};

/// Looks for keys while the complete search goes through the first moves in their order.
///
/// For as long as it lives, it is the monitor's side search. All it does for the complete search is
/// to put proofs into the table, so a solve that finishes has the same output without it.
class KeyFinder final : public SideSearch {
public:
    /// What the keys are wanted for, which decides the finder's share of the time.
    enum class Purpose : std::uint8_t {
        any,      ///< The first key ends the solve.
        verdict,  ///< If the solve is stopped, it should know of the key and of cooks.
        proof,    ///< It saves the complete search the proof of the key.
    };

    /// A finder for the step at the cursor, in the searcher's position. Null if the play is short,
    /// or of a form that `ProofSearch` does not know.
    static std::unique_ptr<KeyFinder> make(SolveContext& context, const StipulationCursor& cursor,
                                           bool is_unlimited, Purpose purpose);

    KeyFinder(SolveContext& context, const StipulationCursor& cursor, const ProofSearch::Task& task,
              Purpose purpose);
    KeyFinder(const KeyFinder&) = delete;
    KeyFinder& operator=(const KeyFinder&) = delete;
    ~KeyFinder();

    [[nodiscard]] bool is_due(std::uint64_t main_nodes) const override;
    bool catch_up(std::uint64_t main_nodes) override;

    /// The complete search has answered for this first turn.
    void note_answer(const Turn& turn, bool works);
    /// It has passed this key on.
    void note_reported(const Turn& key);

    /// Stops being the side search, and returns the keys that have not been reported.
    std::vector<ProvenTurn> finish();
    [[nodiscard]] const GeneralGame& start() const { return start_; }

    /// After `finish`: one turn that works in a later position of the same play, if it finds one.
    /// May throw `Stopped`.
    std::optional<ProvenTurn> prove_attack(const GeneralGame& game,
                                           const StipulationCursor& cursor);

private:
    [[nodiscard]] bool has_enough() const { return purpose_ == Purpose::any && proven_ > 0; }
    [[nodiscard]] std::uint64_t share() const;
    [[nodiscard]] std::uint64_t owed_nodes(std::uint64_t main_nodes) const;
    void begin();
    void work(std::uint64_t nodes);
    void take_answers();
    void update_progress();

    SolveContext& context_;
    StipulationCursor cursor_;
    ProofSearch::Task task_;
    Purpose purpose_;
    GeneralGame start_;
    std::optional<TurnProver> prover_;  ///< Made when it is first due.
    LengthSurvey survey_;
    std::vector<Turn> refuted_;
    std::vector<Turn> keys_;  ///< Those that the complete search has proved.
    std::vector<Turn> reported_;
    std::size_t proven_ = 0;
    bool is_done_ = false;
    /// The main search's nodes, up to which the finder has had its share.
    std::uint64_t paid_up_to_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace dawson
