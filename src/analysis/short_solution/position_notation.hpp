#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "notation/long_notation.hpp"
#include "problem/setting.hpp"
#include "rules/general_game.hpp"

namespace dawson {

enum class MoveStyle : std::uint8_t { long_form, short_form, figurine };

/// Writes the turns of one position as briefly as they can be told apart. Each text is tested with
/// the reader of moves, so it reads back as just that turn.
class PositionNotation {
public:
    /// Without a game it writes the long form. The setting must outlive the notation.
    PositionNotation(GeneralGame* game, const Setting& setting, Language language, MoveStyle style);

    [[nodiscard]] std::string turn(const PlayedTurn& played) const;

    /// Any move of the man that makes this one: `B~`, or `Bb8~` if another bishop can move too.
    [[nodiscard]] std::string random_move(const PlayedMove& move) const;

    /// These count nothing without a game.
    [[nodiscard]] std::size_t move_count() const { return legal_.size(); }
    [[nodiscard]] std::size_t move_count_from(Square square) const;

private:
    struct LegalTurn {
        PlayedTurn turn;
        std::string arrival;
    };

    [[nodiscard]] bool names_only(const std::string& text, const PlayedTurn& played) const;

    const Diagram& diagram_;
    Language language_;
    Notation notation_;
    std::vector<LegalTurn> legal_;
};

}  // namespace dawson
