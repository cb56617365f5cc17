#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "notation/long_notation.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Keeps the text of each first turn that solves, once.
class KeyList {
public:
    /// The diagram must outlive the list.
    KeyList(const Diagram& diagram, Language language) : notation_(diagram, language) {}

    /// Takes any part of the actual play; a try adds nothing. Returns the turns that are new.
    std::vector<const SolutionNode*> add(const SolutionNode& play);

    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

private:
    Notation notation_;
    std::vector<std::string> keys_;
    std::unordered_set<std::string> known_;
};

}  // namespace dawson
