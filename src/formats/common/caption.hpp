#pragma once

#include <string>
#include <string_view>

namespace dawson {

/// What a title, or a PGN tag such as `Event`, says about the task.
struct Caption {
    /// From `h#2`, "Mate in two" or "Selbstmatt in 3 Zügen"; empty if it says none.
    std::string stipulation;
    /// A `#3` that stands alone, which may as well be the problem's number.
    std::string possible_stipulation;
    /// It speaks of a helpmate or the like, so a line that ends in mate is no direct mate.
    bool names_other_play = false;
    /// The first of its words that is the name of a condition.
    std::string condition;
};

Caption read_caption(std::string_view text);

/// Whether the whole text is a stipulation of the traditional form.
bool is_stipulation(std::string_view text);

}  // namespace dawson
