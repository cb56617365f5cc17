#include "bitboard/position/condition_tables.hpp"

#include <algorithm>

#include "bitboard/position/condition_reader.hpp"
#include "rules/rules.hpp"

namespace dawson::bits {
namespace {

bool has_plain_walks(const Rules& rules, const MenInPlay& men) {
    return men.are_plain() && rules.has_usual_promotions() &&
           rules.flags.castling_king == Kind::king;
}

}  // namespace

template <class Mask>
Mask ConditionTables<Mask>::en_passant_takers(const Position& position, Side side) const {
    const int passed = position.en_passant;
    const bool is_one_square = passed == position.last_passed;
    if (is_one_square && has(position.occupied(), passed)) return 0;
    const Mask men = position.men(side) & ~bit<Mask>(position.passer);
    Mask takers = men & position.pawns() &
                  (plain->pseudo->pawn_sources[side][passed] | all_if<Mask>(!is_one_square));
    for (const int from : Squares(men & position.fairies())) {
        const BitMan man = position.fairy_at(from);
        const Mask sources = plain->fairies[side][fairy_number(man)]->sources[passed];
        if (of(side, man).takes_en_passant && (!is_one_square || has(sources, from)))
            takers |= bit<Mask>(from);
    }
    return takers;
}

template <class Mask>
void ConditionTables<Mask>::drop_idle_en_passant(Position& position) const {
    const auto may_take = [&](Side side) {
        return has(position.men(opponent(side)), position.passer) &&
               en_passant_takers(position, side) != 0;
    };
    // An attack en passant paralyses, whoever is to move.
    if (!hooks_observe && !may_take(position.turn) &&
        !(paralyses && may_take(opponent(position.turn)))) {
        position.clear_en_passant();
    }
}

template <class Mask>
bool ConditionTables<Mask>::add_to(BoardRules<Mask>& made, const Rules& source) {
    using enum Guarantee;
    const MenInPlay men(source, made);
    const bool walks_plainly = has_plain_walks(source, men);
    const auto lands_behind = [](const FairyTables<Mask>* kind) {
        return kind != nullptr && kind->lands_behind;
    };
    const bool needs_no_hook = source.is_plain() && walks_plainly &&
                               std::ranges::none_of(made.fairies[Side::white], lands_behind);
    if (needs_no_hook && is_one_word<Mask>) return true;

    auto tables = std::make_shared<ConditionTables>();
    tables->rules = source.shared_from_this();
    tables->plain = &made;
    tables->is_plain = needs_no_hook;
    if (!read_conditions(men, *tables)) return false;
    const Guarantees given = source.hook_guarantees;
    made.has_conditions = true;
    made.has_plain_moves =
        walks_plainly && given.has(data_only) && !tables->has_hooked_moves && !tables->restricts;
    made.has_plain_quiets =
        walks_plainly && tables->frees_quiets(Side::white) && tables->frees_quiets(Side::black);
    made.captors_move_on = tables->moves_on || tables->hooks_move_on;
    // An effect that declares what it writes changes the colour of no royal man.
    const auto writes_anything = [](const Hooks::MoveEffect& effect) {
        return effect.scope.writes == Writes::anything;
    };
    const bool keeps_royals =
        given.has(keeps_colours) || std::ranges::none_of(source.hooks.effects, writes_anything);
    made.keeps_plain_men =
        men.are_plain() && keeps_royals && !tables->hooks_move_on &&
        given.has_all({keeps_kinds, keeps_bystanders, plain_quiets, plain_promotions});
    made.conditions = tables;
    if (made.has_plain_moves) return true;
    if (made.castlings.size() > most_castling_rows) return false;
    for (std::size_t row = 0; row < made.castlings.size(); ++row) {
        tables->castling_men_on[made.castlings[row].move.from] |= 1U << row;
        tables->castling_men_on[made.castlings[row].rook_from] |= 1U << (row + most_castling_rows);
    }
    return true;
}

bool can_run_hooks(const Rules& rules) {
    using enum Guarantee;
    const Guarantees given = rules.hook_guarantees;
    // Only an effect leaves a register changed.
    const bool has_state = rules.start.has_registers() && !given.has(no_effects);
    // Where each move must be played to be judged, relevance zones do better.
    if (!given.has(plain_legality) && !given.has(plain_quiets)) return false;
    return given.has_all({own_walks, no_special_moves, free_choice, plain_mates, single_moves}) &&
           !has_state && (!rules.flags.tracks_origins || rules.is_plain()) &&
           rules.hooks.skipped_turns.empty();
}

template struct ConditionTables<Bitboard>;
template struct ConditionTables<Bitboard128>;
template struct ConditionTables<Bitboard256>;

}  // namespace dawson::bits
