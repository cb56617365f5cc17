// RelegationChess: an officer that moves to its side's second rank becomes a pawn.
// Football: a man that moves to an outer file may be replaced by one of the listed men.

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <iterator>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {

void install_relegation(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const auto is_second_rank = [&](Square square) {
        return builder.board().rank_for(Side::white, square) == 1 ||
               builder.board().rank_for(Side::black, square) == 1;
    };
    transform_mover(
        builder, Phase::transformation,
        [](MoveContext& play, Man man) {
            const bool demoted =
                is_officer(play, man) && play.game.board().rank_for(play.side, play.at) == 1;
            return demoted ? Kind::pawn : man.kind();
        },
        transforming(arrivals_where(builder, is_second_rank),
                     [](Kind) { return std::vector{Kind::pawn}; }));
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
    const auto is_on_outer_file = [board = builder.board()](Square square) {
        return board.file(square) == 0 || board.file(square) == board.width() - 1;
    };
    builder.add_effect(
        Phase::transformation,
        [=](MoveContext& play) {
            const Man man = arrived(play);
            if (!man.is_man() || !is_on_outer_file(play.at) || man.is_royal()) return;
            boost::container::small_vector<Kind, 8> choices{man.kind()};
            std::ranges::remove_copy(replacements, std::back_inserter(choices), man.kind());
            const Kind kind = choices[play.choose(choices.size())];
            if (kind != man.kind()) transform(play, play.at, kind, EffectStyle::bare);
        },
        transforming(arrivals_where(builder, is_on_outer_file),
                     [replacements](Kind) { return replacements; }));
}

}  // namespace dawson
