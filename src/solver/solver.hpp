#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/input_error.hpp"
#include "core/key.hpp"
#include "problem/setting.hpp"
#include "solution/tree.hpp"

namespace dawson {

class ResultStore;
struct Rules;

/// The diagram cannot arise, because the side to move could take a king.
class IllegalDiagram : public InputError {
public:
    using InputError::InputError;
};

/// What a solver may use. None of it changes an answer.
struct Resources {
    int threads = 1;
    std::size_t hash_bytes = std::size_t{1} << 30;  ///< A ceiling: the table starts small.
    bool reference = false;                         ///< The plain rules, and no shortcut.
    /// The nodes that the calling thread spends on a question before it starts other threads.
    std::uint64_t serial_nodes = 8'000;
};

struct Progress {
    std::uint64_t nodes = 0;
    int moves = 0;  ///< The length that is being searched.
    int first_moves_done = 0;
    int first_moves = 0;
};

/// When to stop early, and whom to tell how far the search has come.
struct SearchLimits {
    /// `Option MaxTime` is the caller's to turn into this, since it spans all twins.
    std::optional<std::chrono::steady_clock::time_point> deadline;
    const std::atomic<bool>* stop = nullptr;  ///< Another thread or a signal handler may set it.
    std::function<void(const Progress&)> progress;  ///< Called on the caller's thread.
    ResultStore* store =
        nullptr;      ///< If set, it has the answers of earlier solves, and gets this one's.
    Key setting_key;  ///< Tells the setting's board, men and conditions from others in that ledger.
};

/// How a solve went.
struct Outcome {
    std::uint64_t solutions = 0;        ///< Keys or lines, without tries and set play.
    std::uint64_t short_solutions = 0;  ///< Those of them that take fewer moves than stipulated.
    std::uint64_t nodes = 0;
    bool stopped = false;    ///< By the deadline or the flag.
    bool cut_short = false;  ///< By MaxSolutions, StopOnShortSolutions or the caller's limit.
    bool narrowed = false;   ///< An option left moves out, so solutions may be missing.
    bool used_bitboards = false;

    /// Whether Popeye's footer would call the solution partial.
    [[nodiscard]] bool is_partial() const { return stopped || cut_short; }
    [[nodiscard]] bool is_exhaustive() const { return !is_partial() && !narrowed; }
};

/// Solves one setting after another, reusing its table. It serves one thread at a time.
///
/// `rules` are those that `make_rules` built for the setting. Every question may throw
/// `IllegalDiagram`, or `InputError` for options that do not fit the stipulation, and does so
/// before the sink hears anything.
class Solver {
public:
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

    explicit Solver(const Resources& resources = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// Streams all the play that the setting's options ask for.
    Outcome solve(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                  SolutionSink& sink, const SearchLimits& limits = {});

    /// The same, but of the actual play only what starts with this turn; none for an empty turn.
    Outcome solve_first_turn(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                             const PlayedTurn& first_turn, SolutionSink& sink,
                             const SearchLimits& limits = {});

    /// Streams bare keys, or lines, and stops at `limit`: no variations, tries or set play.
    Outcome list(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                 SolutionSink& sink, std::uint64_t limit = no_limit,
                 const SearchLimits& limits = {});

    /// Counts the same, without describing a move.
    Outcome count(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                  std::uint64_t limit = no_limit, const SearchLimits& limits = {});

    /// The cheapest question: `solutions` is 1 if there is any, and `short_solutions` stays 0.
    Outcome decide(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                   const SearchLimits& limits = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dawson
