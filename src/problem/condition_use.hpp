#pragma once

#include <string>
#include <vector>

#include "core/input_error.hpp"
#include "core/square.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// A word of a condition with the values that follow it.
struct Clause {
    std::string word;  ///< The English name, spelt as in the catalogue.
    std::vector<Square> squares;
    std::vector<Kind> kinds;
    std::vector<int> numbers;
    std::vector<PlacedMan> men;
    std::vector<std::string> texts;  ///< Values that the condition reads for itself.
};

/// A condition as the input asks for it: `Circe Mirror`, `Hole c4d5`, `Sentinelles MaximumWhite 4`.
struct ConditionUse : Clause {
    std::vector<Clause> variants;
    SourcePlace place;
};

}  // namespace dawson
