#pragma once

#include <string>
#include <unordered_set>

#include "core/function_ref.hpp"
#include "notation/long_notation.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Picks out each first turn that solves, once, although many lines may start with it.
class DistinctKeys {
public:
    using Visit = FunctionRef<void(const SolutionNode& key, const std::string& text)>;

    /// The diagram must outlive this.
    DistinctKeys(const Diagram& diagram, Language language) : notation_(diagram, language) {}

    /// Takes any part of the actual play, and visits its first turn if that solves and is new.
    void add(const SolutionNode& play, Visit visit);

private:
    Notation notation_;
    std::unordered_set<std::string> known_;
};

}  // namespace dawson
