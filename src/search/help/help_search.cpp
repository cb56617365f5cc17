#include "search/help/help_search.hpp"

#include "search/help/bitboard_search.hpp"

namespace dawson {

std::unique_ptr<HelpSearch> make_help_search(const HelpSpec& play, BitboardGame& game,
                                             TranspositionTable& table, NodeCounter& counter) {
    return with_movegen(game.rules(), [&](const auto& movegen) {
        return help::make_bitboard_help_search(movegen, play, game, table, counter);
    });
}

}  // namespace dawson
