#pragma once

#include <string_view>

#include "problem/problem.hpp"

// People write the number of solutions beside the stipulation, or in a remark.

namespace dawson {

/// `h#2 2.1.1.1` or `h#2, 2 solutions`, taken apart.
struct CountedStipulation {
    std::string_view stipulation;
    Intention count;  ///< Empty if the text states none.
};

CountedStipulation split_stated_count(std::string_view text);

/// Gives the number of solutions to an intention that has none.
void add_stated_count(Intention& intention, const Intention& count);

/// Does so for each twin, if a title or remark has a part that only states the number. A part in
/// prose, such as "cooked by 3 solutions", states nothing.
void add_count_from_remarks(Problem& problem);

}  // namespace dawson
