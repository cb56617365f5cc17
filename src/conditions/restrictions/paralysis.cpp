// Madrasi: a man that an enemy of its own kind attacks can neither move nor check. Eiffel: the same
// round the circle pawn, knight, bishop, rook, queen, each paralysing the next. Isardam and Leffie
// forbid every move that would bring such a paralysis about.

#include <algorithm>

#include "conditions/common/declare_fast.hpp"
#include "conditions/families.hpp"

namespace dawson {
namespace {

constexpr std::uint64_t aim_code(Kind kind, Square target) {
    return static_cast<std::uint64_t>(kind) << 32 | target;
}

struct Paralysis {
    bool eiffel = false;
    bool kings_too = false;
    /// Where men borrow walks, the walk counts and not the man. This register then names the only
    /// walk, and its target, that is let through.
    std::optional<Register> sought;

    [[nodiscard]] Kind paralyser_of(Man man) const {
        if (man.is_royal() && !kings_too) return Kind::none;
        if (!eiffel) return man.kind();
        switch (man.kind()) {
            case Kind::pawn: return Kind::queen;
            case Kind::knight: return Kind::pawn;
            case Kind::bishop: return Kind::knight;
            case Kind::rook: return Kind::bishop;
            case Kind::queen: return Kind::rook;
            default: return Kind::none;
        }
    }

    bool holds(GeneralGame& game, Square square, Side side) const {
        Position& position = game.position();
        const Kind kind = paralyser_of(position.at(square));
        if (kind == Kind::none) return false;
        if (sought) {
            const ScopedUndo undo_scope(position);
            position.set(*sought, aim_code(kind, square));
            return game.is_observed(square, opponent(side), Purpose::geometry);
        }
        return position.men(opponent(side)).any_of([&](Square from) {
            return position.at(from).kind() == kind && from != square &&
                   game.observes(from, opponent(side), square, Purpose::geometry);
        });
    }

    bool holds_anywhere(GeneralGame& game) const {
        const auto holds_for = [&](Side side) {
            return game.position().men(side).any_of(
                [&](Square square) { return holds(game, square, side); });
        };
        return holds_for(Side::white) || holds_for(Side::black);
    }
};

Paralysis paralysis_of(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"FaceToFace", "BackToBack", "CheekToCheek"});
    Paralysis rule{use.word == "EiffelChess" || use.word == "Leffie", use.has("RexInclusive")};
    const auto lends_walks = [](const Hooks::Rewrite& rewrite) {
        return rewrite.layer == Layer::walk;
    };
    const auto& rewrites = builder.hooks().rewrites;
    if (std::none_of(rewrites.begin(), rewrites.end(), lends_walks)) return rule;
    rule.sought = builder.add_registers();
    builder.add_rewrite(
        Layer::walk, [rule](GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) {
            const std::uint64_t code = game.position().get(*rule.sought);
            const bool is_asked = code != 0 && static_cast<Square>(code) == mover.prey;
            if (!is_asked || code == aim_code(mover.kind, mover.prey)) {
                inner(mover, moves);
            }
        });
    return rule;
}

}  // namespace

void install_paralysis(RulesBuilder& builder, const ConditionUse& use) {
    const Paralysis rule = paralysis_of(builder, use);
    builder.restrict(Purpose::observer, Purpose::move,
                     [rule](GeneralGame& game, const Mover& mover, const Move&) {
                         return !rule.holds(game, mover.home, mover.side);
                     });
    if (!restate(builder, 0).paralyser) {
        restate(builder, 1).paralyser = [rule](Man man) { return rule.paralyser_of(man); };
    }
    if (!use.has("RexInclusive")) builder.vouch(only_forbids.with({Guarantee::free_kings}));
}

void install_no_paralysis(RulesBuilder& builder, const ConditionUse& use) {
    if (use.has("TypeC") || use.has("TypeD"))
        RulesBuilder::refuse(use, "has only the types A and B");
    const Paralysis rule = paralysis_of(builder, use);
    builder.hooks().legality.emplace_back(
        [rule](MoveContext& play) { return !rule.holds_anywhere(play.game); });
    if (use.has("TypeB")) return;
    // In type A the capture of the king is a move like any other.
    builder.restrict(Purpose::check, Purpose::check,
                     [rule](GeneralGame& game, const Mover& mover, const Move& move) {
                         return !game.position().at(move.victim).is_man() ||
                                game.any_trial(move, mover.side, [&](MoveContext&) {
                                    return !rule.holds_anywhere(game);
                                });
                     });
}

}  // namespace dawson
