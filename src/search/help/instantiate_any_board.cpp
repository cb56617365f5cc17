#include "search/help/bitboard_search.hpp"

namespace dawson::help {

std::unique_ptr<HelpSearch> make_bitboard_help_search(const AnyBoardMoveGen& movegen,
                                                      const HelpSpec& play, BitboardGame& game,
                                                      TranspositionTable& table,
                                                      NodeCounter& counter) {
    return std::make_unique<BitboardHelpSearch<AnyBoardMoveGen>>(movegen, play, game, table,
                                                                 counter);
}

}  // namespace dawson::help
