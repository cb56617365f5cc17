#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/distinct_solutions.hpp"
#include "analysis/duals.hpp"
#include "solution/tree.hpp"
#include "solver/control/search_limits.hpp"
#include "solver/control/solve_outcome.hpp"

namespace dawson {

struct ContentReport;

/// A problem gets the first of these that applies, so they run from the worst to the best.
enum class Verdict : std::uint8_t {
    illegal,
    unknown,
    unsolvable,
    too_short,
    cooked,
    incomplete,
    dual,
    sound,
};

inline constexpr std::array<std::string_view, 8> verdict_names{
    "illegal", "unknown", "unsolvable", "short", "cooked", "incomplete", "dual", "sound"};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names[static_cast<std::size_t>(verdict)];
}

/// How many items of a list the evidence shows as text.
inline constexpr std::size_t most_listed = 20;

/// How many solutions are held at a time. Themes are read from these only.
inline constexpr std::size_t most_kept_solutions = 1000;

/// The length and the first items of a list that may be too long for memory.
template <class Item>
struct Excerpt {
    std::vector<Item> first;
    std::uint64_t count = 0;
    std::size_t capacity = most_listed;

    void add(const Item& item) {
        if (first.size() < capacity) first.push_back(item);
        ++count;
    }
    [[nodiscard]] bool empty() const { return count == 0; }
};

/// A key or try that the problem names.
struct IntendedMove {
    std::string written;  ///< As the input spells it.
    bool is_try = false;
    /// The move, with any turns that refute it as `next`. Nothing if no such move is legal.
    std::optional<SolutionNode> play;
    bool solves = false;
};

/// A castling or en passant right on which the verdict depends.
struct DecidingRight {
    std::string option;    ///< `NoCastling a8`
    bool is_added = true;  ///< Otherwise the problem has the option, and it is taken away.
    Verdict verdict = Verdict::sound;  ///< After that change.
};

/// The verdict on one side's play in one twin, and its evidence.
struct Judgement {
    Verdict verdict = Verdict::unknown;
    bool is_second_side = false;  ///< Of a duplex.
    Outcome outcome;              ///< Of the search for solutions, with the nodes of all searches.
    Progress reached;             ///< How far that search had come, if it was stopped.

    std::vector<std::string> illegalities;  ///< Why the diagram cannot arise.
    std::vector<std::string> retro;         ///< What its past proves about the turn and the rights.
    std::uint64_t intended = 1;             ///< How many solutions.
    bool knows_keys = false;                ///< Otherwise only their number was checked.
    bool allows_any_number = false;         ///< Of distinct solutions, in place of `intended`.
    /// Whether the problem states no number, and is cooked by solutions that are all distinct.
    bool has_only_distinct_cooks = false;
    /// The first two lines that are not distinct, if those were looked for.
    std::optional<RepeatedLine> repeated_line;

    /// Keys without their play, or lines with minor duals counted once. Those of a problem that
    /// is not cooked are all kept, up to `most_kept_solutions`.
    Excerpt<SolutionNode> solutions;
    std::vector<std::uint64_t> intended_indices;  ///< Of those that the intended keys account for.
    Excerpt<SolutionNode>
        cooks;  ///< All the others, if keys are intended and the problem is cooked.
    Excerpt<SolutionNode> shortest;  ///< The shortest solutions, if they are short.
    int moves_saved = 0;             ///< By those.

    std::vector<IntendedMove> failures;  ///< Those that do not work as intended.
    std::vector<std::string> missing;    ///< What else was intended and is not there.
    bool lists_duals = false;            ///< Whether the search for them was made, and finished.
    Excerpt<Dual> duals;
    std::vector<DecidingRight> rights;
    std::optional<std::vector<std::string>> themes;  ///< If they were looked for.
    std::shared_ptr<const ContentReport> content;    ///< Their moves, the phases and the score.
};

/// Takes every item of the lists of which a judgement keeps only an excerpt, as it is found.
class EvidenceSink {
public:
    virtual ~EvidenceSink() = default;

    /// What follows belongs to the next judgement.
    virtual void begin_judgement() {}
    virtual void take_solution(const SolutionNode& /*solution*/) {}
    /// Shorter solutions were found, which replace the short ones taken so far.
    virtual void drop_short_solutions() {}
    virtual void take_short_solution(const SolutionNode& /*solution*/) {}
    virtual void take_dual(const Dual& /*dual*/) {}
};

}  // namespace dawson
