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

#include "conditions/families.hpp"
#include "conditions/home_rank.hpp"
#include "conditions/rebirth/kings.hpp"
#include "conditions/rebirth/limbo.hpp"
#include "conditions/rebirth/underworld.hpp"
#include "conditions/restate.hpp"

namespace dawson {
namespace {

/// Takes the captor off the board.
Death remove_captor(Play& play) {
    const PlacedMan captor{play.at, play.position.at(play.at)};
    play.position.remove(play.at);
    play.at = no_square;
    return {captor, play.move.victim, owner_of(captor.man, play.side), play.victim};
}

bool captor_stands(const Play& play) { return play.move.captures() && play.at != no_square; }

/// The man whom the move sends to be reborn, if any.
std::optional<Death> casualty(Play& play, const CirceVariant& variant) {
    if (variant.kin == Kin::anticirce) {
        if (captor_stands(play) && variant.concerns(play.position.at(play.at))) {
            return remove_captor(play);
        }
    } else if (play.move.captures() && variant.concerns(play.victim)) {
        return victim_of(play, variant);
    }
    return std::nullopt;
}

void add_rebirths(Workshop& shop, const std::shared_ptr<const Rebirth>& rebirth) {
    const CirceVariant& variant = rebirth->variant();
    const Phase phase =
        variant.kin == Kin::anticirce ? Phase::mover_rebirth : Phase::victim_rebirth;
    if (variant.moment == Moment::at_once) {
        shop.add_effect(phase, [rebirth](Play& play) {
            if (const auto death = casualty(play, rebirth->variant()))
                rebirth->revive(play, *death);
        });
        return;
    }
    shop.add_effect(phase, [rebirth, limbo = Limbo(shop, variant)](Play& play) {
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
void restate_rebirths(Workshop& shop, const std::shared_ptr<const Rebirth>& rebirth) {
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
        Bylaws& bylaws = restate(shop, 2);  // The rebirth, and what is check.
        bylaws.captors = fate;
        bylaws.captors_must_leave = variant.cheylan;
        bylaws.royal_captors_stay = !variant.royals;
    } else if ((is_fixed || swaps) && variant.clash == Clash::relaxed && !variant.royals) {
        Bylaws& bylaws = restate(shop, 1);
        bylaws.victims = fate;
        bylaws.victims_go_to_departure = swaps;
    }
}

void refuse_bad_company(const Workshop& shop, const CirceVariant& variant,
                        const ConditionUse& use) {
    if (variant.cheylan && variant.kin != Kin::anticirce) {
        Workshop::refuse(use, "has no variant 'Cheylan', which is for 'AntiCirce'");
    }
    if (variant.kin == Kin::circe && variant.moment != Moment::at_once &&
        shop.setting.stipulation.uses(GoalType::win_piece)) {
        Workshop::refuse(use, "puts the rebirth off, so the goal '%' cannot be judged");
    }
    if (variant.clash == Clash::assassin) shop.exclude(use, {"ExtinctionChess"});
    const bool pawns_stay_pawns =
        (variant.site == Site::game_array || variant.site == Site::file) && !variant.couscous;
    if (!pawns_stay_pawns && shop.has("Imitator") && !shop.has("NoIProm")) {
        Workshop::refuse(use, "cannot promote a reborn pawn to an 'Imitator'; add 'NoIProm'");
    }
}

}  // namespace

void install_circe(Workshop& shop, const ConditionUse& use) {
    const std::optional<CirceVariant> variant = variant_to_install(shop, use);
    if (!variant) return;
    refuse_bad_company(shop, *variant, use);
    if (variant->site == Site::cage &&
        (bears_on_checks(*variant) || variant->clash == Clash::assassin)) {
        // Check would depend on the cages, and a cage on which moves leave the king in check.
        Workshop::refuse(use, "cannot have 'Cage' where a rebirth decides what is check");
    }
    const auto rebirth = std::make_shared<const Rebirth>(shop, *variant, use);
    const bool kills = variant->clash == Clash::assassin;
    const bool extinction = shop.has("ExtinctionChess");
    const bool frees_pawns = frees_home_rank_pawns(*variant);
    add_rebirths(shop, rebirth);
    restate_rebirths(shop, rebirth);
    if (variant->buries()) install_uncovering(shop);
    if (bears_on_checks(*variant)) judge_checks_by_playing(shop);
    if (extinction) judge_extinctions(shop);
    if (kills) judge_assassinations(shop, rebirth);
    if (kills) forbid_loss_of_kings(shop);
    if (variant->kin == Kin::anticirce && variant->moment != Moment::at_once)
        guard_waiting_kings(shop);

    const bool pawns_check = variant->kin == Kin::circe && variant->site == Site::equipollents;
    if (frees_pawns) {
        free_home_rank_pawns(shop);
    } else if (pawns_check) {
        let_home_rank_pawns_check(shop);
    }

    const bool only_captures = variant->moment == Moment::at_once && !variant->buries();
    Guarantees kept = only_captures ? only_changes_on_capture : only_changes_men;
    if (bears_on_checks(*variant)) {
        kept.keep_only({Guarantee::own_attacks, Guarantee::plain_quiets, Guarantee::free_kings});
    }
    shop.vouch(kills || frees_pawns || pawns_check || extinction ? Guarantees{} : kept);
}

void install_immunity(Workshop& shop, const ConditionUse& use) {
    const std::optional<CirceVariant> variant = variant_to_install(shop, use);
    if (!variant) return;
    if (variant->has_choice() || variant->moment != Moment::at_once ||
        variant->clash != Clash::strict || variant->cheylan) {
        Workshop::refuse(use, "takes only variants that name one square for each capture");
    }
    shop.add_effect(Phase::arrival, [rebirth = Rebirth(shop, *variant, use)](Play& play) {
        const std::optional<Death> death = casualty(play, rebirth.variant());
        if (!death) return;
        const Square square = rebirth.square_for(play, *death);
        if (square == no_square || !play.position.at(square).is_empty()) play.reject();
    });
    if (variant->royals) judge_checks_by_playing(shop);
    shop.vouch((variant->royals ? only_forbids : only_forbids_moves)
                   .with(Guarantee::plain_quiets)
                   .with(Guarantee::free_kings));
}

void install_rebirth_attributes(Workshop& shop) {
    shop.claim(Attribute::frischauf);
    if (!shop.claim(Attribute::kamikaze)) return;
    for (const ConditionUse* other :
         {first_of_kin(shop, Kin::anticirce), shop.find("GhostChess"), shop.find("HauntedChess")}) {
        if (other != nullptr) Workshop::refuse(*other, "cannot be combined with 'Kamikaze' men");
    }
    std::optional<Rebirth> rebirth;
    if (const ConditionUse* circe = first_of_kin(shop, Kin::circe)) {
        CirceVariant variant = read_variant(shop, Kin::circe);
        if (variant.site >= Site::anywhere) {
            Workshop::refuse(*circe, "leaves the square open, and cannot have 'Kamikaze' men");
        }
        variant.kin = Kin::anticirce;
        variant.moment = Moment::at_once;
        variant.clash = Clash::relaxed;
        variant.couscous = false;
        rebirth.emplace(shop, variant, *circe);
    }
    // Without a rebirth, a pawn is gone before it can promote.
    shop.add_effect(rebirth ? Phase::mover_rebirth : Phase::arrival, [rebirth](Play& play) {
        if (!captor_stands(play) || !play.mover.has(Attribute::kamikaze)) return;
        if (rebirth) {
            rebirth->revive(play, remove_captor(play));
        } else {
            play.position.remove(play.at, Shown::bracketed);
            play.at = no_square;
        }
    });
    // A rebirth comes first in its phase, as that of Anticirce does.
    auto& effects = shop.hooks().effects;
    if (rebirth) std::rotate(effects.begin(), effects.end() - 1, effects.end());
    forbid_loss_of_kings(shop);
    shop.vouch(only_changes_men);
}

}  // namespace dawson
