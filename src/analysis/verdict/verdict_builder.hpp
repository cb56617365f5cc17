#pragma once

#include "analysis/problem_queries.hpp"
#include "analysis/verdict/judgement.hpp"
#include "core/keyword.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// The duals of longer problems take long to list, so that must be asked for.
inline constexpr int most_moves_with_duals = 4;

/// What a verdict demands, and how much evidence it brings.
struct VerdictCriteria {
    int solutions = 1;        ///< Unless the intention gives a number.
    bool any_number = false;  ///< In place of `solutions`: any number of distinct ones.
    bool strict = false;      ///< A dual is a flaw.
    bool all = false;         ///< Go on after the first cook.
    bool themes = false;
    bool phases = false;  ///< The text of a verdict is followed by the table of phases.
    bool retro = false;   ///< Judge under the turn and the rights that the past proves.
    Language language = Language::english;  ///< Of the intended moves.
};

/// What the composer intends for one side's play.
struct IntendedPlay {
    Intention intention;
    bool has_set_play = false;  ///< `#2*`
    int tries = 0;              ///< `#2vv`
};

/// Solves one side's play under the rights that the setting gives, and compares it with what is
/// intended. Throws what the solver throws, and `InputError` for an intended move that cannot be
/// read.
Judgement build_verdict(ProblemQueries& queries, const IntendedPlay& intended,
                        const VerdictCriteria& criteria, EvidenceSink& sink);

}  // namespace dawson
