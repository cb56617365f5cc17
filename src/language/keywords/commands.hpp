#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "problem/twin_change.hpp"

namespace dawson {

/// The words that open and close problems.
enum class Frame : std::uint8_t { begin, next, end };

enum class Command : std::uint8_t {
    author,
    origin,
    award,
    title,
    remark,
    protocol,
    latex,
    latex_pieces,
    pieces,
    forsyth,
    fen,
    game_array,
    board,
    define,
    condition,
    reserve,
    stipulation,
    structured_stipulation,
    option,
    intended,
    twin,
    zero_position,
};

/// The words after `Twin` are one for each `TwinType`, and then these.
enum class TwinWord : std::uint8_t {
    structured_stipulation = static_cast<std::uint8_t>(TwinType::board) + 1,
    continued,
};

enum class ColourWord : std::uint8_t { white, black, neutral, total_invisible };

struct KeywordRow {
    Keyword name;
    std::string_view explanation = {};
};

// Each table is indexed by its enumeration.
std::span<const KeywordRow> frame_words();
std::span<const KeywordRow> command_words();
std::span<const KeywordRow> twin_words();
std::span<const KeywordRow> colour_words();

std::string_view spelling(Frame word, Language language);
std::string_view spelling(Command word, Language language);
std::string_view spelling(TwinType type, Language language);
std::string_view spelling(TwinWord word, Language language);
std::string_view spelling(Colour colour, Language language);
/// What follows `Rotate` or `Mirror`.
std::string_view spelling(BoardTransform transform);

}  // namespace dawson
