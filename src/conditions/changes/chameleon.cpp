// Chameleons: with each move a knight becomes a bishop, a bishop a rook, a rook a queen and a queen
// a knight, unless the input gives another sequence.

#include "conditions/changes/attributes.hpp"
#include "conditions/common/change_man.hpp"

#include "pieces/playable.hpp"

namespace dawson {
namespace {

std::vector<Kind> chameleon_sequence(const RulesBuilder& builder, const ConditionUse* use) {
    if (use == nullptr || use->kinds.empty()) {
        return {Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::knight};
    }
    for (const Kind kind : use->kinds) require_playable(builder.move_tables(), kind);
    return use->kinds;
}

}  // namespace

void install_chameleon_chess(RulesBuilder& builder, const ConditionUse& use) {
    builder.change_men([](Man man) { return man.without(Attribute::chameleon); });
    transform_mover(builder, Phase::transformation,
                    [sequence = chameleon_sequence(builder, &use)](MoveContext& play, Man man) {
                        return has_changed_kind(play) ? man.kind()
                                                      : successor(sequence, man.kind());
                    });
}

/// The sequence is read by `install_chameleons`.
void install_chameleon_sequence(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"ChameleonChess"});
}

void install_chameleons(RulesBuilder& builder) {
    const ConditionUse* given = builder.find("ChameleonSequence");
    if (!builder.claim(Attribute::chameleon)) return;
    const std::vector<Kind> sequence = chameleon_sequence(builder, given);
    transform_mover(builder, Phase::arrival, [sequence](MoveContext& play, Man man) {
        const bool changes = man.has(Attribute::chameleon) && !has_changed_kind(play);
        return changes ? successor(sequence, man.kind()) : man.kind();
    });
    // With a chameleon in the diagram, any pawn may promote to one.
    builder.hooks().promotions.emplace_back([sequence](MoveContext& play, Square square) {
        const Man man = play.position.at(square);
        if (man.has(Attribute::chameleon) || successor(sequence, man.kind()) == man.kind()) return;
        if (play.choose(2) == 1) {
            play.position.change(square, man.with(Attribute::chameleon), EffectStyle::attached);
        }
    });
}

}  // namespace dawson
