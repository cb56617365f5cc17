#pragma once

#include <vector>

#include "problem/setting.hpp"
#include "search/search_spec.hpp"
#include "solution/tree.hpp"

namespace dawson {

struct Rules;

/// Where the actual play of one side starts. Duplex has two.
struct PlayStart {
    Side first_side = Side::white;  ///< Whose move has the number `1.`
    Side mover = Side::white;       ///< Who moves first.

    [[nodiscard]] int ply() const { return mover == first_side ? 0 : 1; }
};

/// What a solve has to find: the setting's stipulation, as its options change it.
struct SolvePlan {
    SearchSpec spec;
    NodeId root = no_node;
    /// An end that counts before any turn is played, as the reflex mate in `hr#2.5` does.
    NodeId early_end = no_node;
    std::vector<PlayStart> starts;
    bool is_help = false;
    bool is_structured = false;
    bool is_unlimited = false;  ///< Bare `win`, or a study.
    StudyAim study = StudyAim::none;
    bool set_play = false;
    int refutations = 0;  ///< The most that a try may have; 0 asks for no tries.

    /// If set, the one first turn that is searched. `make` leaves it alone.
    const PlayedTurn* first_turn = nullptr;

    /// Whether the solutions of a branch at the root are whole lines rather than keys.
    [[nodiscard]] bool shows_lines(NodeId node) const {
        const Branch& branch = spec.branch(node);
        return !branch.is_battle() || branch.steps[1].parries || (is_help && !is_structured);
    }

    /// Throws `InputError` for options that do not fit the stipulation. Without the rules, `Win`
    /// counts as a study.
    void make(const Setting& setting, const Rules* rules = nullptr);
};

}  // namespace dawson
