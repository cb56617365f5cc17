#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solution/tree.hpp"
#include "solver/solver.hpp"

namespace dawson {

/// A problem gets the first of these that applies.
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

/// A full-length variation in which the attacker has a choice.
struct Dual {
    std::vector<SolutionNode> variation;      ///< From the key to the defence, without their play.
    std::vector<SolutionNode> continuations;  ///< Likewise without it.
};

/// An intended key or try that does not work as one.
struct Failure {
    std::string written;  ///< As the input spells it.
    bool is_try = false;
    /// The move, with the turns that refute it as `next`. Nothing if no such move is legal.
    std::optional<SolutionNode> play;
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
    Outcome outcome;              ///< Of the search for solutions; the nodes are those of all.
    Progress reached;             ///< How far that search had come, if it was stopped.

    std::vector<std::string> impossibilities;  ///< Why the diagram cannot arise.
    std::uint64_t intended = 1;                ///< How many solutions.
    bool knows_keys = false;                   ///< Otherwise only their number was checked.
    std::vector<SolutionNode> solutions;       ///< Bare keys, or lines; minor duals count once.
    std::vector<std::size_t> cooks;            ///< Those of them that no intended key accounts for.
    std::vector<SolutionNode> shortest;        ///< The shortest solutions, if they are short.
    int moves_saved = 0;                       ///< By those.
    std::vector<Failure> failures;
    std::vector<std::string> lacks;  ///< What else was intended and is not there.
    bool lists_duals = false;
    std::vector<Dual> duals;
    std::vector<DecidingRight> rights;
    std::optional<std::vector<std::string>> themes;  ///< If they were looked for.
};

}  // namespace dawson
