#pragma once

#include <optional>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/movegen/condition_movegen.hpp"

namespace dawson::bits {

template <class Mask>
BoardConditionMoveGen<Mask> board_condition_movegen(const BitboardGame& game) {
    const BitRules& rules = game.rules();
    return {rules, TableGeometry<Mask>(*rules.as<Mask>().geometry), game.hook_cache<Mask>()};
}

/// Returns `use(movegen)` with the fastest generator that plays the game's rules, which must be of
/// one word. The generator shares the game's cache, and so its thread.
template <class Use>
auto with_one_word_movegen(const BitboardGame& game, Use&& use) {
    const BitRules& rules = game.rules();
    if (!rules.has_conditions) return with_plain_movegen(rules, use);
    if (rules.is_flat) return use(FlatConditionMoveGen(rules, {}, game.hook_cache<Bitboard>()));
    return use(board_condition_movegen<Bitboard>(game));
}

/// The same for any width, and with the game's position: `use(movegen, position)`.
template <class Use>
auto with_movegen(const BitboardGame& game, Use&& use) {
    const auto with_position = [&]<class MoveGen>(const MoveGen& movegen) {
        return use(movegen, game.position<typename MoveGen::Mask>());
    };
    switch (game.rules().words) {
        case 1: return with_one_word_movegen(game, with_position);
        case 2: return with_position(board_condition_movegen<Bitboard128>(game));
        default: return with_position(board_condition_movegen<Bitboard256>(game));
    }
}

/// A faster generator than `with_movegen` has, if the rules allow it. Each generator adds to the
/// time of a build, so only the AND/OR search is compiled for this one.
inline std::optional<TwoWordMoveGen> two_word_movegen(const BitboardGame& game) {
    const BitRules& rules = game.rules();
    if (rules.words != 2 || !rules.fairy_kinds.empty()) return std::nullopt;
    const BoardRules<Bitboard128>& tables = rules.as<Bitboard128>();
    if (!tables.conditions->is_plain) return std::nullopt;
    return TwoWordMoveGen(rules, TableGeometry(*tables.geometry));
}

}  // namespace dawson::bits
