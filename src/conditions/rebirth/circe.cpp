// Who is reborn, and when.
//
// Circe: a captured man comes back on its rebirth square if that is empty.
// Anticirce: the captor goes to its rebirth square, which must be empty.
// Immune: a man can be captured only if its rebirth square is empty. It does not come back.
// Kamikaze: the captor vanishes with its victim. Under Circe both come back.

#include "conditions/rebirth/circe.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "conditions/common/declare_fast.hpp"
#include "conditions/common/home_rank_pawns.hpp"
#include "conditions/families.hpp"
#include "conditions/rebirth/kings.hpp"
#include "conditions/rebirth/limbo.hpp"
#include "conditions/rebirth/underworld.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// Takes the captor off the board.
Death remove_captor(MoveContext& play) {
    const PlacedMan captor{play.at, play.position.at(play.at)};
    play.position.remove(play.at);
    play.at = no_square;
    return {captor, play.move.victim, owner_of(captor.man, play.side), play.victim};
}

bool captor_stands(const MoveContext& play) { return play.move.captures() && play.at != no_square; }

/// The man whom the move sends to be reborn, if any.
std::optional<Death> casualty(MoveContext& play, const CirceVariant& variant) {
    if (variant.kin == Kin::anticirce) {
        if (captor_stands(play) && variant.concerns(play.position.at(play.at))) {
            return remove_captor(play);
        }
    } else if (play.move.captures() && variant.concerns(play.victim)) {
        return victim_of(play, variant);
    }
    return std::nullopt;
}

void add_rebirths(RulesBuilder& builder, const std::shared_ptr<const Rebirth>& rebirth) {
    const CirceVariant& variant = rebirth->variant();
    const Phase phase =
        variant.kin == Kin::anticirce ? Phase::mover_rebirth : Phase::victim_rebirth;
    if (variant.moment == Moment::at_once) {
        builder.add_effect(phase, [rebirth](MoveContext& play) {
            if (const auto death = casualty(play, rebirth->variant()))
                rebirth->revive(play, *death);
        });
        return;
    }
    builder.add_effect(phase, [rebirth, limbo = Limbo(builder, variant)](MoveContext& play) {
        if (rebirth->variant().moment == Moment::next_capture && !play.move.captures()) return;
        const std::optional<Death> earlier = limbo.take(play.position);
        if (const auto death = casualty(play, rebirth->variant())) limbo.put(play.position, *death);
        if (earlier) rebirth->revive(play, *earlier);
    });
}

/// As in Popeye, only Parrain and Cage Circe do.
bool frees_home_rank_pawns(const CirceVariant& variant) {
    const bool parrain = variant.site == Site::equipollents && variant.moment != Moment::at_once;
    return variant.kin == Kin::circe && (parrain || variant.site == Site::cage);
}

/// Whether the capture of a king may fail, or leave it alive.
bool bears_on_checks(const CirceVariant& variant) {
    if (variant.kin == Kin::anticirce)
        return variant.clash == Clash::strict || variant.clash == Clash::assassin;
    return variant.royals;
}

/// For the variants in which the man and the square of the capture decide all.
void restate_rebirths(RulesBuilder& builder, const std::shared_ptr<const Rebirth>& rebirth) {
    const CirceVariant& variant = rebirth->variant();
    if (variant.moment != Moment::at_once || variant.guise == Guise::clone || variant.couscous ||
        variant.turncoat || !variant.april.empty() || variant.twist == Twist::frischauf) {
        return;
    }
    const bool is_fixed = variant.has_fixed_site() && variant.site != Site::diagram;
    const bool swaps = variant.site == Site::departure && variant.twist == Twist::none;
    const auto fate = [rebirth](const Rules& rules, const PlacedMan& dead) {
        return rebirth->fate(rules, dead);
    };
    if (variant.kin == Kin::anticirce) {
        if (!is_fixed || variant.clash != Clash::strict) return;
        FastConditions& fast_conditions = restate(builder, 2);  // The rebirth, and what is check.
        fast_conditions.captors = fate;
        fast_conditions.captors_must_leave = variant.cheylan;
        fast_conditions.royal_captors_stay = !variant.royals;
    } else if ((is_fixed || swaps) && variant.clash == Clash::relaxed && !variant.royals) {
        FastConditions& fast_conditions = restate(builder, 1);
        fast_conditions.victims = fate;
        fast_conditions.victims_go_to_departure = swaps;
    }
}

void refuse_bad_company(const RulesBuilder& builder, const CirceVariant& variant,
                        const ConditionUse& use) {
    if (variant.cheylan && variant.kin != Kin::anticirce) {
        RulesBuilder::refuse(use, "has no variant 'Cheylan', which is for 'AntiCirce'");
    }
    if (variant.kin == Kin::circe && variant.moment != Moment::at_once &&
        builder.setting.stipulation.uses(GoalType::win_piece)) {
        RulesBuilder::refuse(use, "puts the rebirth off, so the goal '%' cannot be judged");
    }
    if (variant.clash == Clash::assassin) builder.exclude(use, {"ExtinctionChess"});
    const bool pawns_stay_pawns =
        (variant.site == Site::game_array || variant.site == Site::file) && !variant.couscous;
    if (!pawns_stay_pawns && builder.has("Imitator") && !builder.has("NoIProm")) {
        RulesBuilder::refuse(use, "cannot promote a reborn pawn to an 'Imitator'; add 'NoIProm'");
    }
}

}  // namespace

void install_circe(RulesBuilder& builder, const ConditionUse& use) {
    const std::optional<CirceVariant> variant = variant_to_install(builder, use);
    if (!variant) return;
    refuse_bad_company(builder, *variant, use);
    if (variant->site == Site::cage &&
        (bears_on_checks(*variant) || variant->clash == Clash::assassin)) {
        // Check would depend on the cages, and a cage on which moves leave the king in check.
        RulesBuilder::refuse(use, "cannot have 'Cage' where a rebirth decides what is check");
    }
    const auto rebirth = std::make_shared<const Rebirth>(builder, *variant, use);
    const bool kills = variant->clash == Clash::assassin;
    const bool extinction = builder.has("ExtinctionChess");
    const bool frees_pawns = frees_home_rank_pawns(*variant);
    add_rebirths(builder, rebirth);
    restate_rebirths(builder, rebirth);
    if (variant->buries()) install_uncovering(builder);
    if (bears_on_checks(*variant)) judge_checks_by_playing(builder);
    if (extinction) judge_extinctions(builder);
    if (kills) judge_assassinations(builder, rebirth);
    if (kills) forbid_loss_of_kings(builder);
    if (variant->kin == Kin::anticirce && variant->moment != Moment::at_once)
        guard_waiting_kings(builder);

    const bool pawns_check = variant->kin == Kin::circe && variant->site == Site::equipollents;
    if (frees_pawns) {
        free_home_rank_pawns(builder);
    } else if (pawns_check) {
        let_home_rank_pawns_check(builder);
    }

    const bool only_captures = variant->moment == Moment::at_once && !variant->buries();
    Guarantees kept = only_captures ? only_changes_on_capture : only_changes_men;
    if (bears_on_checks(*variant)) {
        kept = kept &
               Guarantees({Guarantee::own_attacks, Guarantee::plain_quiets, Guarantee::free_kings});
    }
    builder.vouch(kills || frees_pawns || pawns_check || extinction ? Guarantees{} : kept);
}

void install_immunity(RulesBuilder& builder, const ConditionUse& use) {
    const std::optional<CirceVariant> variant = variant_to_install(builder, use);
    if (!variant) return;
    if (variant->has_choice() || variant->moment != Moment::at_once ||
        variant->clash != Clash::strict || variant->cheylan) {
        RulesBuilder::refuse(use, "takes only variants that name one square for each capture");
    }
    builder.add_effect(Phase::arrival,
                       [rebirth = Rebirth(builder, *variant, use)](MoveContext& play) {
                           const std::optional<Death> death = casualty(play, rebirth.variant());
                           if (!death) return;
                           const Square square = rebirth.square_for(play, *death);
                           if (square == no_square || !play.position.at(square).is_empty())
                               play.reject();
                       });
    if (variant->royals) judge_checks_by_playing(builder);
    builder.vouch((variant->royals ? only_forbids : only_forbids_moves)
                      .with({Guarantee::plain_quiets})
                      .with({Guarantee::free_kings}));
}

void install_rebirth_attributes(RulesBuilder& builder) {
    builder.claim(Attribute::frischauf);
    if (!builder.claim(Attribute::kamikaze)) return;
    for (const ConditionUse* other : {first_of_kin(builder, Kin::anticirce),
                                      builder.find("GhostChess"), builder.find("HauntedChess")}) {
        if (other != nullptr)
            RulesBuilder::refuse(*other, "cannot be combined with 'Kamikaze' men");
    }
    std::optional<Rebirth> rebirth;
    if (const ConditionUse* circe = first_of_kin(builder, Kin::circe)) {
        CirceVariant variant = read_variant(builder, Kin::circe);
        if (variant.site >= Site::anywhere) {
            RulesBuilder::refuse(*circe, "leaves the square open, and cannot have 'Kamikaze' men");
        }
        variant.kin = Kin::anticirce;
        variant.moment = Moment::at_once;
        variant.clash = Clash::relaxed;
        variant.couscous = false;
        rebirth.emplace(builder, variant, *circe);
    }
    // Without a rebirth, a pawn is gone before it can promote.
    builder.add_effect(rebirth ? Phase::mover_rebirth : Phase::arrival,
                       [rebirth](MoveContext& play) {
                           if (!captor_stands(play) || !play.mover.has(Attribute::kamikaze)) return;
                           if (rebirth) {
                               rebirth->revive(play, remove_captor(play));
                           } else {
                               play.position.remove(play.at, EffectStyle::bracketed);
                               play.at = no_square;
                           }
                       });
    // A rebirth comes first in its phase, as that of Anticirce does.
    auto& effects = builder.hooks().effects;
    if (rebirth) std::rotate(effects.begin(), effects.end() - 1, effects.end());
    forbid_loss_of_kings(builder);
    builder.vouch(only_changes_men);
}

}  // namespace dawson
