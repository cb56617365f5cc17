#include "search/and_or/and_or_search.hpp"

#include <optional>

#include "bitboard/with_movegen.hpp"
#include "search/and_or/bitboard_search.hpp"

namespace dawson {

std::unique_ptr<AndOrSearch> make_and_or_search(BitboardGame& game, TranspositionTable& table,
                                                NodeCounter& counter) {
    if (const std::optional<bits::TwoWordMoveGen> movegen = bits::two_word_movegen(game))
        return make_bitboard_and_or_search(*movegen, game, table, counter);
    return bits::with_movegen(game, [&](const auto& movegen, const auto& /*position*/) {
        return make_bitboard_and_or_search(movegen, game, table, counter);
    });
}

}  // namespace dawson
