#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/common/imported_entry.hpp"

namespace dawson {

/// What the rest of a diagram says about its men, which the package shows only as figures.
struct PieceLegend {
    /// The English code of each rotated figure that `\piecedefs` explains, by colour and figure:
    /// `wDU`.
    std::map<std::string, std::string> codes;
    /// Such as `Royal `, by the name of the square.
    std::map<std::string, std::string> attributes;
    /// The squares that the conditions name. A circle on one is an imitator or the like, not a man.
    std::set<std::string> marked_squares;

    /// Reads `{ws}{DU}{Grasshopper}; {n}{SU}{Nightrider}`. Throws `InputError` for an unknown name.
    void read_definitions(const Token& argument);
};

/// The men of `\pieces{wKd3, sBa7b7}`, each as it would follow `Pieces`. Throws `InputError`.
std::vector<ProblemPart> read_piece_list(const Token& argument, const PieceLegend& legend,
                                         ImportedEntry& imported);

/// The names of the squares in `\nofields{a1, b{10}}`, each after a blank. Throws `InputError`.
std::string read_square_list(const Token& argument);

}  // namespace dawson
