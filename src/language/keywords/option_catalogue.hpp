#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "core/argument_kind.hpp"
#include "core/keyword.hpp"
#include "problem/options.hpp"

namespace dawson {

/// The options that are more than one flag or one number.
enum class SpecialOption : std::uint8_t {
    not_played,
    no_effect,
    no_white_king,
    no_black_king,
    no_castling,
    en_passant,
    exclusive_castlings,
    non_trivial,
    start_move_number,
    up_to_move_number,
    beep,
    intelligent,
};

struct OptionRow {
    using Flag = bool Options::*;
    using Number = std::optional<int> Options::*;

    Keyword name;
    std::variant<SpecialOption, Flag, Number> field;
    std::string_view explanation = {};
    ArgumentKind takes = ArgumentKind::nothing;
};

std::span<const OptionRow> option_catalogue();

}  // namespace dawson
