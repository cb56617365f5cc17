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

/// Parses the whole text, which stands at `place`. Signs from print, as in `ser–h‡2`, are read as
/// their ASCII forms. Throws `InputError`.
Stipulation read_stipulation(std::string_view text, StipulationStyle style, const Board& board,
                             Language language = Language::english, SourcePlace place = {});

/// The same stipulation with another number of moves. Throws `InputError` if it is structured or
/// has no such number.
Stipulation with_length(const Stipulation& stipulation, int moves, const Board& board);

/// The same, with or without a half move more, and without the marks of set play and tries.
Stipulation with_exact_length(const Stipulation& stipulation, int moves, bool half_move,
                              const Board& board);

/// How many bytes of `text` belong to the structured stipulation that it starts with. It never
/// throws: of a faulty one it takes the rest of the line, for `read_stipulation` to refuse.
std::size_t structured_stipulation_length(std::string_view text);

}  // namespace dawson
