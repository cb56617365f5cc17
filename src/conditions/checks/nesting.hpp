#pragma once

#include "core/input_error.hpp"
#include "rules/position.hpp"

namespace dawson {

/// Counts, in a register, how deep a rule has gone into judging the replies to the replies of a
/// move. A chain of cross-checks can go round for ever, and then the problem has no answer.
class Nesting {
public:
    Nesting(Position& position, Register counter) : trial_(position) {
        position.set(counter, position.get(counter) + 1);
        if (position.get(counter) > deepest) {
            throw InputError(
                "whether a check is legal cannot be decided: the cross-checks never end");
        }
    }

private:
    static constexpr std::uint64_t deepest = 200;

    ScopedUndo trial_;
};

}  // namespace dawson
