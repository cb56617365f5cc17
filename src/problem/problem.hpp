#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/keyword.hpp"
#include "problem/setting.hpp"
#include "problem/twin_change.hpp"

namespace dawson {

/// Intended play as it is written. `read_lines` gives its moves.
struct PlayLine {
    std::string text;
    SourcePlace place;
    bool follows_intended = false;  ///< It was written after `Intended`, not after `Play`.
    /// If so, those of the intention's keys and tries that it names.
    std::vector<std::string> first_moves = {};
};

/// What the composer meant: the words after `Intended` and `Play`.
struct Intention {
    std::optional<int> solutions;    ///< `Intended 2`
    std::vector<int> branching;      ///< `Intended 1.2.1.1`
    std::vector<std::string> keys;   ///< As written, but without move number, `!` or `?`.
    std::vector<std::string> tries;  ///< Written like the keys.
    SourcePlace place;
    std::vector<PlayLine> lines = {};

    [[nodiscard]] bool empty() const {
        return !solutions && branching.empty() && keys.empty() && tries.empty() && lines.empty();
    }
};

/// One of the settings of a problem, and how it comes about.
struct Twin {
    std::string label;       ///< `a`, `b` and so on; empty in a problem without twins.
    bool continued = false;  ///< The changes start from the twin before, not from the diagram.
    std::vector<TwinChange> changes;
    Setting setting;
    /// A twin without its own takes the problem's number of solutions, but not its keys.
    Intention intention;
};

struct Problem {
    Language language = Language::english;
    std::vector<std::string> authors;
    std::vector<std::string> origins;
    std::vector<std::string> awards;
    std::vector<std::string> titles;
    std::vector<std::string> remarks;
    std::string protocol;  ///< The file that `Protocol` names.

    /// The diagram, if it is not itself to be solved.
    std::optional<Setting> zero_position;
    /// All that is to be solved: at least one.
    std::vector<Twin> twins;

    /// The setting of the diagram.
    [[nodiscard]] const Setting& base() const {
        return zero_position ? *zero_position : twins.front().setting;
    }
};

/// The label of the twin with this index from 0: `a` to `z`, then `z1`, `z2` and so on.
std::string twin_label(std::size_t index);

}  // namespace dawson
