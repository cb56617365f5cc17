#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/input_error.hpp"
#include "core/keyword.hpp"
#include "geometry/board.hpp"
#include "problem/stipulation.hpp"

namespace dawson {

enum class StipulationStyle : std::uint8_t {
    traditional,  ///< After `Stipulation`: `#2`, `ser-h= 12`, `win 3`, `#2*vv`.
    structured,   ///< After `SStipulation`: `white 3a[#]d`.
};

/// How many bytes of `rest` belong to the stipulation that it starts with. That may be several
/// words, but never more than a line. It needs no board and never throws: of a faulty stipulation
/// it takes at least the first word, for `read_stipulation` to refuse.
std::size_t stipulation_length(std::string_view rest, StipulationStyle style);

/// Compiles that text, which stands at `place`. Throws `InputError` for a faulty one.
Stipulation read_stipulation(std::string_view text, StipulationStyle style, const Board& board,
                             Language language = Language::english, SourcePlace place = {});

}  // namespace dawson
