#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>

#include "core/input_error.hpp"
#include "problem/setting.hpp"
#include "solution/tree.hpp"
#include "solver/control/search_limits.hpp"
#include "solver/control/solve_outcome.hpp"
#include "solver/control/solver_resources.hpp"

namespace dawson {

struct Rules;

/// The diagram cannot arise, because the side to move could take a king.
class IllegalDiagram : public InputError {
public:
    using InputError::InputError;
};

/// Solves one setting after another, reusing its table. One thread at a time may call it, and gets
/// all the calls of the sink.
///
/// `rules` are those that `make_rules` built for the setting. Every question may throw
/// `IllegalDiagram`, or `InputError` for options that do not fit the stipulation, and does so
/// before it calls the sink.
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

    /// The same, but the actual play is limited to this first turn. An empty turn leaves none.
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

    /// Counts them all, and the lines of help and series play without visiting each. `digits` gets
    /// the number, which may be too large for the outcome. After a stop it is a lower bound.
    Outcome count_all(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                      std::string& digits, const SearchLimits& limits = {});

    /// The cheapest question: `solutions` is 1 if there is any, and `short_solutions` stays 0.
    Outcome decide(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                   const SearchLimits& limits = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dawson
