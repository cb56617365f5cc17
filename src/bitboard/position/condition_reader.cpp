#include "bitboard/position/condition_reader.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "bitboard/tables/attack_tables.hpp"
#include "rules/declared_rules.hpp"
#include "rules/general_game.hpp"

namespace dawson::bits {
namespace {

bool takes_en_passant(const Walk& walk) {
    return std::ranges::any_of(walk.components, [](const MoveComponent& component) {
        return component.pawnlike && component.modality != Modality::move;
    });
}

template <class Mask>
class ConditionReader {
public:
    ConditionReader(const Rules& rules, const BoardRules<Mask>& plain, const MenInPlay& men,
                    ConditionTables<Mask>& made)
        : rules_(rules),
          plain_(plain),
          men_(men),
          made_(made),
          declared_(rules.declared ? *rules.declared : none_),
          given_(rules.hook_guarantees) {}

    bool read() {
        if (declared_.contact) read_neighbours(*declared_.contact);
        read_moving_on();
        read_restrictions();
        read_hooks();
        for (const Side side : both_sides) {
            if (declared_.measures[side] && plain_.must_capture) return false;
            if (declared_.measures[side]) read_ranks(side);
            read_sources(side);
            for (const BitMan man : men_.codes) read_kind(side, man);
        }
        read_rebirths();
        sum_up();
        return true;
    }

    [[nodiscard]] bool any_fairy(bool FairyTables<Mask>::*fact) const {
        return std::ranges::any_of(plain_.fairies[Side::white], [&](const FairyTables<Mask>* kind) {
            return kind != nullptr && kind->*fact;
        });
    }

private:
    using Scope = MoveScope<Mask>;

    void read_moving_on() {
        using enum Guarantee;
        const bool is_alone =
            given_.has_all({no_effects, no_restrictions, plain_legality, plain_promotions}) &&
            declared_.allowed_moves.empty() && !declared_.contact && rules_.has_usual_promotions();
        // It could promote to a rook that gains the right to castle.
        const bool has_neutral_pawn = rules_.start.occupied().any_of([&](Square square) {
            const Man man = rules_.start.at(square);
            return man.colour() == Colour::neutral && man.kind() == Kind::pawn;
        });
        // A move has room for the square of a victim below 128.
        made_.moves_on = declared_.second_leg && is_alone && rules_.flags.null_moves &&
                         plain_.words <= 2 && !men_.has_fairy_pawns && !men_.has_marks &&
                         !has_neutral_pawn && !any_fairy(&FairyTables<Mask>::lands_behind);
        made_.hooks_move_on = declared_.second_leg && !made_.moves_on;
        if (!made_.moves_on) return;
        for (const Side side : both_sides) {
            for (const int square : Squares(plain_.pseudo->squares)) {
                if (declared_.second_leg->pawn_may_end(rules_.board(), side,
                                                       static_cast<Square>(square)))
                    made_.pawn_ends[side] |= bit<Mask>(square);
            }
        }
    }

    void read_neighbours(const Contact& contact) {
        const BasicPseudoAttacks<Mask>& pseudo = *plain_.pseudo;
        std::vector<Mask> neighbours(nowhere_in<Mask>, 0);
        std::vector<Mask> reversed = neighbours;
        bool are_steps = true;
        for (const int square : Squares(pseudo.squares)) {
            for (const Square next : contact.around(static_cast<Square>(square))) {
                const auto other = static_cast<int>(next);
                if (next == no_square || other == square || !has(pseudo.squares, other)) continue;
                neighbours[square] |= bit<Mask>(other);
                reversed[other] |= bit<Mask>(square);
            }
            are_steps &= neighbours[square] == (pseudo.king[square] & ~bit<Mask>(square));
        }
        has_mutual_contact_ = neighbours == reversed;
        if (!are_steps) made_.neighbours = neighbours;
    }

    /// The masks assume that contact is mutual, that a captor lands on its victim, and that all men
    /// of a kind have one code and attack as their walks say. Otherwise the hooks of these
    /// conditions play them too.
    [[nodiscard]] bool masks_suffice() const {
        const auto bends_lines = [](const Hooks::Restriction& restriction) {
            return restriction.first == Purpose::geometry;
        };
        // Each function of two squares has such a restriction, which the masks know.
        const bool hooks_bend_lines =
            std::ranges::count_if(rules_.hooks.restrictions, bends_lines) >
            std::ssize(declared_.allowed_moves);
        if (declared_.paralysis &&
            (men_.has_fairy_pawns || men_.has_marks || !plain_.has_check || hooks_bend_lines)) {
            return false;
        }
        if (!declared_.contact && declared_.allowed_moves.empty()) return true;
        return has_mutual_contact_ && !declared_.second_leg &&
               !any_fairy(&FairyTables<Mask>::lands_behind) &&
               walks_as_usual(*rules_.move_tables, Kind::king);
    }

    void read_restrictions() {
        using enum Guarantee;
        if (!masks_suffice()) {
            given_ = given_.without({no_restrictions, plain_quiets, free_kings, plain_checks});
            made_.hooks_move_on = declared_.second_leg.has_value();
            made_.moves_on = false;
            return;
        }
        made_.paralyses = declared_.paralysis.has_value();
        if (declared_.contact) made_.contact = declared_.contact->wanted;
        made_.restricts = made_.paralyses || made_.contact || !declared_.allowed_moves.empty();
        if (declared_.allowed_moves.empty()) return;
        for (const Side side : both_sides) {
            made_.allowed_moves[side].resize(nowhere_in<Mask>);
            for (const int from : Squares(plain_.pseudo->squares))
                made_.allowed_moves[side][from] = allowed_from(side, static_cast<Square>(from));
        }
    }

    [[nodiscard]] Mask allowed_from(Side side, Square from) const {
        Mask allowed = plain_.pseudo->squares;
        for (const auto& is_open : declared_.allowed_moves) {
            for (const int to : Squares(allowed)) {
                if (!is_open(side, from, static_cast<Square>(to))) allowed ^= bit<Mask>(to);
            }
        }
        return allowed;
    }

    void read_hooks() {
        using enum Guarantee;
        made_.hooks_restrict = !given_.has(no_restrictions);
        made_.hooks_judge_moves = !given_.has(plain_legality);
        made_.hooks_judge_checks = made_.hooks_restrict && !given_.has(plain_checks);
        made_.has_plain_checks = !made_.restricts && !made_.hooks_judge_checks;
        made_.only_shifts_movers = rules_.guarantees.has_all(
            {keeps_bystanders, no_new_men, keeps_kinds, keeps_colours, plain_promotions});
        made_.effects_add_no_check = rules_.traits->effects_add_no_check() &&
                                     !men_.has_fairy_pawns && rules_.has_usual_promotions() &&
                                     !any_fairy(&FairyTables<Mask>::lands_behind);
        made_.has_free_kings = given_.has(plain_quiets) || given_.has(free_kings);
        const auto is_about_guards = [](const Hooks::Restriction& restriction) {
            return restriction.first <= Purpose::observation;
        };
        made_.hooks_observe =
            made_.hooks_restrict && std::ranges::any_of(rules_.hooks.restrictions, is_about_guards);
        for (const Hooks::MoveEffect& effect : rules_.hooks.effects) {
            made_.most_added_men += includes(effect.scope.writes, Writes::enemy_men) ? 1 : 0;
            if (!effect.scope.only_captures) made_.has_only_capture_effects = false;
        }
    }

    static void add_changes(KindRules<Mask>& kind, const Scope& scope, Writes writes) {
        kind.changing.add(scope);
        if (!includes(Writes::mover | Writes::colour | Writes::enemy_men, writes)) {
            kind.unbounded.add(scope);
        } else if (includes(writes, Writes::mover)) {
            kind.changes_kind = true;
        }
    }

    /// The kinds that effects may give the man, in one move. Nothing if that is not declared.
    [[nodiscard]] std::optional<std::vector<Kind>> later_kinds_of(Man man) const {
        std::vector<Kind> kinds{man.kind()};
        for (const Hooks::MoveEffect& effect : rules_.hooks.effects) {
            if (effect.scope.writes == Writes::anything ||
                !includes(effect.scope.writes, Writes::mover))
                continue;
            if (!effect.scope.new_kinds) return std::nullopt;
            for (const Kind kind : std::vector(kinds))
                std::ranges::copy(effect.scope.new_kinds(kind), std::back_inserter(kinds));
        }
        return kinds;
    }

    /// Marks change no walk, so one code serves for each kind. A kind that has none leads off
    /// bitboards, which shows only when the move is played.
    void read_later_kinds(Man man, KindRules<Mask>& kind) const {
        std::optional<std::vector<Kind>> wanted = later_kinds_of(man);
        if (kind.is_pawn || !wanted) kind.later_kinds = men_.codes;
        if (!wanted) return;
        for (const BitMan code : men_.codes) {
            const Kind own = man_of(plain_, code, man.colour()).kind();
            // The codes of orthodox kinds that walk otherwise on this board are unused.
            if (!is_fairy(code) && code_of(plain_, own) != code) continue;
            if (std::erase(*wanted, own) > 0 && !kind.is_pawn) kind.later_kinds.push_back(code);
        }
        if (!wanted->empty()) kind.unbounded.add(kind.changing);
    }

    void read_effects(Man man, bool has_plain_quiets, KindRules<Mask>& kind) const {
        for (const Hooks::MoveEffect& effect : rules_.hooks.effects) {
            const EffectScope& scope = effect.scope;
            const auto matches = [&](Attribute more) {
                return scope.movers.matches(man.with(more));
            };
            if (!matches(Attribute::royal) && !matches(Attribute::may_castle)) continue;
            const Mask squares = scope.squares ? mask_of<Mask>(*scope.squares) : ~Mask{};
            const bool only_captures = scope.only_captures || has_plain_quiets;
            add_changes(kind, only_captures ? Scope{0, 0, true} : Scope{squares, squares},
                        scope.active_squares ? Writes::anything : scope.writes);
        }
    }

    [[nodiscard]] bool castles_from(Square square, Side side) const {
        return std::ranges::any_of(rules_.flags.castlings, [&](const Castling& castling) {
            return castling.side == side &&
                   (castling.king_from == square || castling.rook_from == square);
        });
    }

    void read_pawn(Side side, BitMan code, Kind pawn, KindRules<Mask>& kind) const {
        const bool is_plain = given_.has(Guarantee::plain_promotions);
        const bool promotes_by_hooks =
            code != BitMan::pawn || !is_plain || !rules_.own_promotions.empty();
        Scope promotions;
        for (const int square : Squares(plain_.pseudo->squares)) {
            const auto cell = static_cast<Square>(square);
            if (rules_.promotes(pawn, side, cell)) {
                if (promotes_by_hooks || castles_from(cell, side))
                    promotions.targets |= bit<Mask>(square);
                if (castles_from(cell, opponent(side)))
                    made_.castling_promotions |= bit<Mask>(square);
            }
            const bool steps_far =
                code == BitMan::pawn
                    ? has(plain_.pseudo->long_steppers[side], square)
                    : is_fairy(code) &&
                          !plain_.fairies[side][fairy_number(code)]->long_steps[square].empty();
            if (steps_far && made_.hooks_observe) kind.hooked.origins |= bit<Mask>(square);
        }
        if (promotes_by_hooks || promotions.targets != 0)
            add_changes(kind, promotions, is_plain ? Writes::mover : Writes::anything);
    }

    void read_kind(Side side, BitMan code) {
        KindRules<Mask>& kind = made_.kinds[side][row_of(code)];
        const Man man = man_of(plain_, code, colour_of(side));
        const Walk& walk = rules_.move_tables->walk(man.kind());
        kind.is_pawn = walk.is_pawn();
        kind.read_bit = kind_bit(man.kind());
        kind.takes_en_passant = takes_en_passant(walk);
        const bool is_king = code == BitMan::king && plain_.has_check;
        read_effects(man, is_king && made_.has_free_kings, kind);
        if (kind.is_pawn) read_pawn(side, code, man.kind(), kind);
        const bool lands_behind =
            is_fairy(code) && plain_.fairies[side][fairy_number(code)]->lands_behind;
        if (lands_behind || declared_.second_leg) add_changes(kind, {0, 0, true}, Writes::anything);
        if (kind.changes_kind) read_later_kinds(man, kind);
        kind.hooked.add(kind.changing);
        if (kind.changing.captures) made_.changing_captors[side] |= Bitboard{1} << row_of(code);
        if (made_.hooks_restrict || made_.hooks_judge_moves) {
            const bool is_free =
                is_king ? made_.has_free_kings : given_.has(Guarantee::plain_quiets);
            kind.hooked.add({all_if<Mask>(!is_free), 0, true});
        }
        if (!made_.paralyses) return;
        kind.paralysers = {
            code_of(plain_, declared_.paralysis->paralyser_of(man)),
            code_of(plain_, declared_.paralysis->paralyser_of(man.with(Attribute::royal)))};
    }

    void sum_up() {
        KindRules<Mask> all;
        for (const Side side : both_sides) {
            for (const BitMan man : men_.codes) {
                const KindRules<Mask>& kind = made_.of(side, man);
                all.hooked.add(kind.hooked);
                all.changing.add(kind.changing);
                all.unbounded.add(kind.unbounded);
                all.changes_kind = all.changes_kind || kind.changes_kind;
            }
        }
        const bool forbids_quiets = (made_.hooks_restrict || made_.hooks_judge_moves) &&
                                    !given_.has(Guarantee::plain_quiets);
        made_.has_hooked_moves = !all.hooked.is_empty();
        made_.has_free_quiets = !made_.restricts && !forbids_quiets && !all.changing.has_quiets();
        made_.has_bounded_changes = !all.changing.has_quiets() && !all.changes_kind &&
                                    (!all.unbounded.captures || given_.has(Guarantee::no_effects));
        const bool has_simple_effects =
            !all.changing.has_quiets() && all.unbounded.is_empty() && !all.changes_kind &&
            made_.most_added_men <= 1 && !men_.has_fairy_pawns &&
            !(all.changing.captures && any_fairy(&FairyTables<Mask>::needs_hurdle));
        const bool may_filter = has_simple_effects && made_.ranks[Side::white].empty() &&
                                made_.ranks[Side::black].empty();
        made_.filters_first_moves = may_filter && made_.has_free_quiets && made_.has_plain_checks;
        made_.filters_by_flights = may_filter && made_.has_free_kings && !made_.contact &&
                                   made_.allowed_moves[Side::white].empty() &&
                                   !(made_.paralyses && declared_.paralysis->binds_royals) &&
                                   (!all.changing.captures || made_.rebirths.knows_victims());
    }

    /// Any other effect, or an odd man, could change who comes back and where.
    void read_rebirths() {
        const Hooks& hooks = rules_.hooks;
        if (hooks.effects.size() != 1 || !hooks.rebirths.empty() || !men_.are_plain() ||
            declared_.second_leg || any_fairy(&FairyTables<Mask>::lands_behind)) {
            return;
        }
        if (declared_.victims && hooks.effects.front().scope.writes == Writes::enemy_men) {
            made_.rebirths.victims_go_to_departure = declared_.victims_go_to_departure;
            made_.rebirths.victims_rest = !declared_.victims_go_to_departure;
            if (!declared_.victims_go_to_departure) read_reborn_men(&ConditionReader::read_victim);
        } else if (declared_.captors && made_.only_shifts_movers && rules_.has_usual_promotions()) {
            read_reborn_men(&ConditionReader::read_captor);
        }
    }

    void read_reborn_men(void (ConditionReader::*read_one)(Side, BitMan)) {
        for (const Side side : both_sides) {
            for (const BitMan man : men_.codes) (this->*read_one)(side, man);
        }
    }

    void read_victim(Side side, BitMan code) {
        RebirthTables<Mask>& rebirths = made_.rebirths;
        rebirths.victim_squares.resize(2 * (row_of(men_.codes.back()) + 1) * nowhere_in<Mask>, -1);
        const bool kings_take_freely = !made_.restricts && !made_.hooks_restrict &&
                                       !made_.hooks_judge_moves &&
                                       !any_fairy(&FairyTables<Mask>::needs_hurdle);
        const Man man = man_of(plain_, code, colour_of(side));
        for (const int square : Squares(plain_.pseudo->squares)) {
            const PlacedMan reborn = declared_.victims(rules_, {static_cast<Square>(square), man});
            const int home = reborn.square == no_square ? -1 : static_cast<int>(reborn.square);
            if (home >= 0 && !has(plain_.pseudo->squares, home)) continue;
            rebirths.victim_squares[rebirths.index_of(side, code, square)] =
                static_cast<std::int16_t>(home);
            if (home >= 0 && (reborn.man.kind() != man.kind() ||
                              rules_.promotes(reborn.man.kind(), side, reborn.square) ||
                              declared_.victims(rules_, reborn).square != reborn.square)) {
                rebirths.victims_rest = false;
            }
            if (kings_take_freely && (home < 0 || !could_check(side, reborn, square)))
                rebirths.harmless[side][row_of(code)] |= bit<Mask>(square);
        }
    }

    /// A pawn may promote as it comes back.
    [[nodiscard]] bool could_check(Side side, const PlacedMan& reborn, int king) const {
        const std::optional<BitMan> code = code_of(plain_, reborn.man.kind());
        return !code || rules_.promotes(reborn.man.kind(), side, reborn.square) ||
               has(footprint_of(plain_, side, *code, static_cast<int>(reborn.square)), king);
    }

    /// A pawn may promote first.
    void read_captor(Side side, BitMan code) {
        const bool is_king = code == BitMan::king;
        if (is_king && (declared_.royal_captors_stay || !plain_.has_check)) return;
        Mask barred = plain_.pseudo->squares;
        const auto allow = [&](int square, BitMan kind) {
            const Man man = man_of(plain_, kind, colour_of(side));
            const PlacedMan captor{static_cast<Square>(square),
                                   is_king ? man.with(Attribute::royal) : man};
            const Square home = declared_.captors(rules_, captor).square;
            if (home != no_square) barred &= ~bit<Mask>(static_cast<int>(home));
        };
        for (const int square : Squares(plain_.pseudo->squares)) {
            allow(square, code);
            if (code != BitMan::pawn || !has(plain_.promotion_squares[side], square)) continue;
            for (const BitMan officer : plain_.promotions[side]) allow(square, officer);
        }
        made_.rebirths.barred_to_captors[side][row_of(code)] = barred;
    }

    void read_ranks(Side side) {
        GeneralGame game(made_.rules);
        const auto measure = [&](const Move& move) {
            return declared_.measures[side](game, side, move);
        };
        made_.ranks[side] = MoveRanks<Mask>(rules_, plain_, measure);
    }

    void read_sources(Side side) {
        made_.orthodox_sources[side].resize(nowhere_in<Mask>);
        for (const int square : Squares(plain_.pseudo->squares)) {
            Planes<Mask>& sources = made_.orthodox_sources[side][square];
            for (const BitMan man : orthodox_men)
                sources[orthodox_index(man)] = footprint_of(plain_, side, man, square);
            sources[orthodox_index(BitMan::pawn)] = plain_.pseudo->pawn_sources[side][square];
        }
    }

    const Rules& rules_;
    const BoardRules<Mask>& plain_;
    const MenInPlay& men_;
    ConditionTables<Mask>& made_;
    DeclaredRules none_;
    const DeclaredRules& declared_;
    Guarantees given_;  // By the rules that hooks play.
    bool has_mutual_contact_ = true;
};

}  // namespace

MenInPlay::MenInPlay(const Rules& rules, const BitRules& plain) {
    codes.assign(orthodox_men.begin(), orthodox_men.end());
    for (const Kind kind : plain.fairy_kinds) {
        const int number = static_cast<int>(codes.size()) - 5;
        codes.push_back(fairy_man(number));
        const Walk& walk = rules.move_tables->walk(kind);
        has_marks = has_marks || plain.fairy_marks[number - 1] != Attribute{};
        has_fairy_pawns = has_fairy_pawns || walk.is_pawn() || takes_en_passant(walk);
    }
    const bool has_plain_kings = walks_as_usual(*rules.move_tables, Kind::king);
    has_odd_men = !has_plain_kings || rules.start.occupied().any_of([&](Square square) {
        const Man man = rules.start.at(square);
        return man.colour() == Colour::neutral || (man.is_royal() && man.kind() != Kind::king);
    });
}

template <class Mask>
bool read_conditions(const MenInPlay& men, ConditionTables<Mask>& tables) {
    return ConditionReader<Mask>(*tables.rules, *tables.plain, men, tables).read();
}

template bool read_conditions(const MenInPlay&, ConditionTables<Bitboard>&);
template bool read_conditions(const MenInPlay&, ConditionTables<Bitboard128>&);
template bool read_conditions(const MenInPlay&, ConditionTables<Bitboard256>&);

}  // namespace dawson::bits
