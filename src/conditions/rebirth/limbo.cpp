#include "conditions/rebirth/limbo.hpp"

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/playable.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

enum LimboField : std::uint32_t {
    limbo_man,
    limbo_square,
    limbo_capture,
    limbo_side,

    limbo_fields
};

}  // namespace

Limbo::Limbo(RulesBuilder& builder, const CirceVariant& variant)
    : first_(builder.add_registers(limbo_fields)) {
    if (variant.moment == Moment::next_move && !builder.setting.stipulation.has_series()) {
        // A threat is played as if the other side had moved and brought nobody back.
        builder.hooks().hand_overs.emplace_back([limbo = *this](GeneralGame& game) {
            const bool is_set_play = game.depth() == 1;
            if (!is_set_play) static_cast<void>(limbo.take(game.position()));
        });
    }
    const ConditionUse* last = builder.find("LastCapture");
    if (last == nullptr || last->men.empty() || variant.kin != Kin::circe) return;

    const PlacedMan& victim = last->men.front();
    require_playable(builder.move_tables(), victim.man.kind());
    Position& start = builder.rules.start;
    if (variant.concerns(victim.man)) put(start, {victim, victim.square, start.turn(), {}});
}

void Limbo::put(Position& position, const Death& death) const {
    position.set(first_ + limbo_man, death.gone.man.without(Attribute::may_castle).packed());
    position.set(first_ + limbo_square, death.gone.square);
    position.set(first_ + limbo_capture, death.capture);
    position.set(first_ + limbo_side, static_cast<std::uint64_t>(death.side));
}

std::optional<Death> Limbo::take(Position& position) const {
    if (position.get(first_ + limbo_man) == 0) return std::nullopt;
    const auto drain = [&](LimboField field) {
        const std::uint64_t value = position.get(first_ + field);
        position.set(first_ + field, 0);
        return value;
    };
    return Death{{static_cast<Square>(drain(limbo_square)), Man::unpacked(drain(limbo_man))},
                 static_cast<Square>(drain(limbo_capture)),
                 static_cast<Side>(drain(limbo_side)),
                 {}};
}

/// The man is read by `Limbo`.
void install_last_capture(RulesBuilder& builder, const ConditionUse& use) {
    if (first_of_kin(builder, Kin::circe) == nullptr ||
        read_variant(builder, Kin::circe).moment == Moment::at_once) {
        RulesBuilder::refuse(use,
                             "needs a rebirth that waits for the next move, as in 'ParrainCirce'");
    }
}

}  // namespace dawson
