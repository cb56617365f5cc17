// RelegationChess: an officer that moves to its side's second rank becomes a pawn.
// Football: a man that moves to an outer file may be replaced by one of the listed men.

#include <algorithm>
#include <iterator>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {

void install_relegation(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    transform_mover(builder, Phase::transformation, [](MoveContext& play, Man man) {
        const bool demoted =
            is_officer(play, man) && play.game.board().rank_for(play.side, play.at) == 1;
        return demoted ? Kind::pawn : man.kind();
    });
}

void install_football(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.require_flat(condition);
    std::vector<Kind> replacements;
    for (const Kind kind : condition.kinds) {
        require_playable(builder.move_tables(), kind);
        if (kind != Kind::king && std::ranges::count(replacements, kind) == 0)
            replacements.push_back(kind);
    }
    transform_mover(builder, Phase::transformation, [replacements](MoveContext& play, Man man) {
        const Board& board = play.game.board();
        const int file = board.file(play.at);
        const bool on_outer_file = file == 0 || file == board.width() - 1;
        if (!on_outer_file || man.is_royal()) return man.kind();
        std::vector<Kind> choices{man.kind()};
        std::ranges::remove_copy(replacements, std::back_inserter(choices), man.kind());
        return choices[play.choose(choices.size())];
    });
}

}  // namespace dawson
