#include "conditions/rebirth/pending_rebirth.hpp"

#include <cstdint>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "conditions/rebirth/rebirth.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {
namespace {

enum PendingField : std::uint32_t {
    pending_man,
    pending_square,
    pending_capture,
    pending_side,

    pending_field_count
};

}  // namespace

PendingRebirth::PendingRebirth(RulesBuilder& builder, const CirceVariant& variant)
    : first_(builder.add_registers(pending_field_count)) {
    if (variant.timing == RebirthTime::next_move && !builder.setting.stipulation.has_series()) {
        // A threat is played as if the other side had moved and brought no man back.
        builder.hooks().skipped_turns.emplace_back([pending = *this](GeneralGame& game) {
            const bool is_set_play = game.depth() == 1;
            if (!is_set_play) static_cast<void>(pending.take(game.position()));
        });
    }
    const Condition* last = builder.find(ConditionId::last_capture);
    if (last == nullptr || last->men.empty() || variant.family != CirceFamily::circe) return;

    const PlacedMan& victim = last->men.front();
    require_playable(builder.move_tables(), victim.man.kind());
    Position& start = builder.rules.start;
    if (variant.concerns(victim.man)) put(start, {victim, victim.square, start.turn(), {}});
}

void PendingRebirth::put(Position& position, const Casualty& casualty) const {
    position.set(first_ + pending_man, casualty.gone.man.without(Attribute::may_castle).packed());
    position.set(first_ + pending_square, casualty.gone.square);
    position.set(first_ + pending_capture, casualty.capture);
    position.set(first_ + pending_side, static_cast<std::uint64_t>(casualty.side));
}

bool PendingRebirth::is_waiting(const Position& position) const {
    return position.get(first_ + pending_man) != 0;
}

std::optional<Casualty> PendingRebirth::take(Position& position) const {
    if (!is_waiting(position)) return std::nullopt;
    const auto drain = [&](PendingField field) {
        const std::uint64_t value = position.get(first_ + field);
        position.set(first_ + field, 0);
        return value;
    };
    return Casualty{{static_cast<Square>(drain(pending_square)), Man::unpacked(drain(pending_man))},
                    static_cast<Square>(drain(pending_capture)),
                    static_cast<Side>(drain(pending_side)),
                    {}};
}

/// Only checks the combination: `PendingRebirth` reads the man.
void install_last_capture(RulesBuilder& builder, const Condition& condition) {
    if (first_of_family(builder, CirceFamily::circe) == nullptr ||
        read_variant(builder, CirceFamily::circe).timing == RebirthTime::at_once) {
        condition.refuse("needs a rebirth that waits for the next move, as in 'ParrainCirce'");
    }
}

}  // namespace dawson
