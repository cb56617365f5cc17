// Conditions under which the mover changes its kind.

#include <algorithm>

#include "conditions/changes/attributes.hpp"
#include "conditions/common/change_man.hpp"
#include "pieces/definition/board_defaults.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable.hpp"

namespace dawson {
namespace {

bool is_officer(const MoveContext& play, Man man) {
    return !man.is_royal() && play.game.move_tables().walk(man.kind()).is_officer();
}

/// A captor that passes the test takes its victim's kind; a pawn's may be turned round.
template <class Test>
void take_victims_kind(RulesBuilder& builder, bool reverses_pawns, Test test) {
    const Kind reverse_pawn = reverses_pawns ? kind_by_code("PP") : Kind::pawn;
    builder.add_effect(Phase::arrival, [=](MoveContext& play) {
        const Man man = arrived(play);
        if (!play.move.captures() || !man.is_man() || !test(man)) return;
        Kind kind = play.victim.kind();
        if (kind == Kind::pawn || kind == reverse_pawn) {
            kind = kind == Kind::pawn ? reverse_pawn : Kind::pawn;
        }
        if (kind != man.kind()) transform(play, play.at, kind, EffectStyle::attached);
    });
}

Kind norsk_partner(Kind kind) {
    switch (kind) {
        case Kind::queen: return Kind::knight;
        case Kind::knight: return Kind::queen;
        case Kind::rook: return Kind::bishop;
        case Kind::bishop: return Kind::rook;
        default: return kind;
    }
}

}  // namespace

void install_protean(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"ProteanChess", "FrankfurtChess"});
    builder.change_men([](Man man) { return man.without(Attribute::protean); });
    take_victims_kind(
        builder, use.word == "ProteanChess",
        [kings_too = !use.has("RexExclusive")](Man man) { return kings_too || !man.is_royal(); });
    builder.hooks().promotions.emplace_back(
        [](MoveContext& play, Square square) { play.renew_castling(square); });
}

void install_protean_men(RulesBuilder& builder) {
    if (!builder.claim(Attribute::protean)) return;
    take_victims_kind(builder, true, [](Man man) { return man.has(Attribute::protean); });
}

void install_norsk(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.restrict(Purpose::move, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Position& position = game.position();
                         return !move.captures() ||
                                position.at(move.victim).kind() == position.at(mover.home).kind();
                     });
    builder.add_effect(Phase::transformation, [](MoveContext& play) {
        if (play.at == no_square || has_changed_kind(play)) return;
        const Square square = castled_rook(play) == no_square ? play.at : castled_rook(play);
        const Kind kind = play.position.at(square).kind();
        if (norsk_partner(kind) != kind)
            transform(play, square, norsk_partner(kind), EffectStyle::attached);
    });
}

void install_relegation(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    transform_mover(builder, Phase::transformation, [](MoveContext& play, Man man) {
        const bool demoted =
            is_officer(play, man) && play.game.board().rank_for(play.side, play.at) == 1;
        return demoted ? Kind::pawn : man.kind();
    });
}

void install_line_chameleons(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_8x8(use);
    std::vector<Kind> of_file(builder.board().width());
    for (const PlacedMan& placed : game_array(builder.board())) {
        if (builder.board().rank(placed.square) == 0) of_file[placed.square] = placed.man.kind();
    }
    transform_mover(builder, Phase::transformation, [of_file](MoveContext& play, Man man) {
        const Kind kind = of_file[play.game.board().file(play.at)];
        const bool changes = is_officer(play, man) && std::ranges::count(of_file, man.kind()) > 0;
        return changes && kind != Kind::king ? kind : man.kind();
    });
}

void install_football(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    builder.require_flat(use);
    std::vector<Kind> bench;
    for (const Kind kind : use.kinds) {
        require_playable(builder.move_tables(), kind);
        if (kind != Kind::king && std::ranges::count(bench, kind) == 0) bench.push_back(kind);
    }
    transform_mover(builder, Phase::transformation, [bench](MoveContext& play, Man man) {
        const Board& board = play.game.board();
        const int file = board.file(play.at);
        const bool in_touch = file == 0 || file == board.width() - 1;
        if (!in_touch || man.is_royal()) return man.kind();
        std::vector<Kind> choices{man.kind()};
        std::ranges::remove_copy(bench, std::back_inserter(choices), man.kind());
        return choices[play.choose(choices.size())];
    });
}

}  // namespace dawson
