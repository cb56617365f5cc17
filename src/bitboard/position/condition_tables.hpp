#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "bitboard/position/bit_rules.hpp"
#include "bitboard/position/move_ranks.hpp"
#include "bitboard/position/rebirth_tables.hpp"

namespace dawson::bits {

inline constexpr std::array orthodox_men{BitMan::king,   BitMan::pawn, BitMan::knight,
                                         BitMan::bishop, BitMan::rook, BitMan::queen};

/// The man's index in `orthodox_men`.
constexpr int orthodox_index(BitMan man) {
    const int code = static_cast<int>(man);
    return code < 4 ? code : code / 4 + 2;
}

/// All that the man could attack from the square in any position.
template <class Mask>
Mask footprint_of(const BoardRules<Mask>& rules, Side side, BitMan man, int from) {
    if (is_fairy(man)) return rules.fairies[side][fairy_number(man)]->footprint[from];
    const BasicPseudoAttacks<Mask>& pseudo = *rules.pseudo;
    switch (man) {
        case BitMan::king: return pseudo.king[from];
        case BitMan::pawn: return pseudo.pawn_captures[side][from];
        case BitMan::knight: return pseudo.knight[from];
        case BitMan::bishop: return pseudo.bishop[from];
        case BitMan::rook: return pseudo.rook[from];
        default: return pseudo.bishop[from] | pseudo.rook[from];
    }
}

/// Some of the moves of one kind of man.
template <class Mask>
struct MoveScope {
    Mask targets = 0;       ///< All moves to these squares.
    Mask origins = 0;       ///< All moves from these.
    bool captures = false;  ///< All captures.

    /// Without `captures`.
    [[nodiscard]] Mask squares_from(int from) const {
        return targets | all_if<Mask>(has(origins, from));
    }
    [[nodiscard]] Mask of(const BasicPosition<Mask>& position, int from) const {
        return squares_from(from) | (position.theirs & ~bit<Mask>(from) & all_if<Mask>(captures));
    }
    [[nodiscard]] bool has_quiets() const { return (targets | origins) != 0; }
    [[nodiscard]] bool is_empty() const { return !has_quiets() && !captures; }

    void add(const MoveScope& more) {
        targets |= more.targets;
        origins |= more.origins;
        captures = captures || more.captures;
    }
};

/// Which moves of a kind of man the general game's hooks must play. Each scope holds the next.
template <class Mask>
struct KindRules {
    MoveScope<Mask> hooked;    ///< A hook may forbid the move, or give it an effect.
    MoveScope<Mask> changing;  ///< It may do more than put the man on its target.
    /// It may do more than change that man and add men of its victim's colour on empty squares.
    MoveScope<Mask> unbounded;
    bool changes_kind = false;  ///< Whether a `changing` move may change the man's kind.
    /// If so, the kinds that it may have after a move that is not `unbounded`.
    std::vector<BitMan> later_kinds;
    bool is_pawn = false;
    bool takes_en_passant = false;
    std::uint32_t read_bit = 0;  ///< Its bit in `ReadSet::kinds`.
    /// The kind of enemy whose attack paralyses it; the second if it is royal.
    std::array<std::optional<BitMan>, 2> paralysers;
};

/// What `ConditionMoveGen` needs besides the plain rules: `DeclaredRules` as masks, and the scopes
/// of all other hooks.
template <class Mask>
struct ConditionTables {
    using Position = BasicPosition<Mask>;

    std::shared_ptr<const Rules> rules;
    const BoardRules<Mask>* plain = nullptr;  ///< Its owner.

    /// Whether there is no condition at all, so that only the board's size calls for these tables.
    bool is_plain = false;
    BySide<std::array<KindRules<Mask>, kind_rows>> kinds{};  ///< By `row_of`.
    BySide<Bitboard> changing_captors;  ///< A bit for each row whose captures are `changing`.
    bool has_hooked_moves = false;      ///< Whether any kind has one in its scope.
    bool hooks_restrict = false;        ///< Whether a hook may forbid a move before it is played.
    bool hooks_judge_moves = false;     ///< Whether one may forbid it afterwards.
    bool hooks_judge_checks = false;    ///< Whether one may say that an attack is no check.
    /// Whether a hook may ask about attacks on other men than kings, and so about en passant.
    bool hooks_observe = false;
    bool has_free_kings = true;  ///< Whether no hook bears on a royal man's quiet moves.
    /// Whether a capture needs the general move generator to say where the captor goes.
    bool hooks_move_on = false;
    int most_added_men = 0;  ///< By a move that is not `unbounded`.
    RebirthTables<Mask> rebirths;

    /// Whether a captor goes on by a quiet move of its victim, and no hook bears on that.
    bool moves_on = false;
    BySide<Mask> pawn_ends;  ///< Where a pawn may then end.
    bool paralyses = false;
    std::optional<bool> contact;  ///< Whether a move must end in contact with a man, or must not.
    /// By square, those in contact with it; empty if they are a king's step away.
    std::vector<Mask> neighbours;
    /// By origin, where a man may go; empty if it may go anywhere.
    BySide<std::vector<Mask>> allowed_moves;
    /// Whether `paralyses`, `contact` or `allowed_moves` is in force.
    bool restricts = false;
    /// Whether a man checks whenever its walk reaches the king.
    bool has_plain_checks = true;

    /// Whether no man becomes another side's, or gains an attack, unless it has moved to capture.
    bool has_bounded_changes = true;
    bool has_only_capture_effects = true;  ///< Whether no effect follows a castling.
    /// Whether an effect can do no more than put the mover elsewhere, or take it off the board.
    bool only_shifts_movers = false;
    /// Whether, while no man is neutral, a move checks only if it would without its effects.
    bool effects_add_no_check = false;
    /// Whether each side may make every quiet move that its men's walks and check allow, apart from
    /// ranks, and none has an effect.
    bool has_free_quiets = true;
    bool filters_first_moves = false;  ///< Whether `MateInTwoFilter` holds for a direct mate.
    /// Whether it holds at least with the king's flights as the only defences.
    bool filters_by_flights = false;

    BySide<MoveRanks<Mask>> ranks;
    /// By square, from where the side's orthodox men could attack it, in the order of
    /// `orthodox_men`.
    BySide<std::vector<Planes<Mask>>> orthodox_sources;

    /// Bits as in `BitPosition::castling_men`, of the men that castle from the square.
    std::array<std::uint8_t, nowhere_in<Mask>> castling_men_on{};
    /// Where a neutral pawn that promotes may gain the right to castle for the other side.
    Mask castling_promotions = 0;

    [[nodiscard]] const KindRules<Mask>& of(Side side, BitMan man) const {
        return kinds[side][row_of(man)];
    }

    [[nodiscard]] bool frees_quiets(Side side) const {
        return has_free_quiets && ranks[side].empty();
    }

    /// A superset of the side's men that could take the pawn that has just made a long step.
    [[nodiscard]] Mask en_passant_takers(const Position& position, Side side) const;
    /// Leaves out a right to take en passant that cannot matter, so that equal positions have equal
    /// keys.
    void drop_idle_en_passant(Position& position) const;

    /// Completes rules that have all else. False if the bitboard game cannot play them.
    static bool add_to(BoardRules<Mask>& made, const Rules& source);
};

/// Whether the rules that are not in `DeclaredRules` only forbid moves and checks, or give moves
/// effects on the men. They must keep no state of their own, since a `BitPosition` has only men.
bool can_run_hooks(const Rules& rules);

}  // namespace dawson::bits
