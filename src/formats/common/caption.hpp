#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/side.hpp"

namespace dawson {

/// What a title, or a PGN tag such as `Event`, says about the task.
struct Caption {
    /// From `h#2`, "Mate in two" or "Selbstmatt in 3 Zügen"; empty if it says none.
    std::string stipulation;
    /// A `#3` that stands alone, which may as well be the problem's number.
    std::string possible_stipulation;
    /// It speaks of a helpmate or the like, so a line that ends in mate is no direct mate.
    bool names_other_play = false;
    /// `+` or `=`, from "White to play and win" or a GBR code. It counts only if nothing else does.
    std::string study;
    /// The side whose aim that is, if it says so.
    std::optional<Side> study_side;
    bool names_study = false;  ///< It has the word "study".
    /// The first of its words that is the name of a condition.
    std::string condition;
};

Caption read_caption(std::string_view text);

/// Whether the whole text is a stipulation of the traditional form.
bool is_stipulation(std::string_view text);

}  // namespace dawson
