#include "analysis/legality.hpp"

#include <utility>

#include "retro/legality/officers.hpp"
#include "retro/legality/proof.hpp"

namespace dawson {
namespace {

bool is_illegal_for_both(retro::RetroPosition position, int depth) {
    if (!retro::is_illegal(position, depth)) return false;
    position.turn = opponent(position.turn);
    return retro::is_illegal(position, depth);
}

}  // namespace

bool is_orthodox(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    if (!diagram.board.is_orthodox() || !setting.conditions.empty() || setting.start_men) {
        return false;
    }
    BySide<int> kings;
    for (const PlacedMan& placed : diagram.men) {
        const Man man = placed.man;
        if (man.kind() > Kind::bishop || man.colour() == Colour::neutral ||
            man != Man(man.colour(), man.kind())) {
            return false;
        }
        if (man.kind() == Kind::king)
            ++kings[man.belongs_to(Side::white) ? Side::white : Side::black];
    }
    return kings == BySide<int>{{1, 1}};
}

std::vector<std::string> illegality_reasons(const std::vector<PlacedMan>& men, bool alternates) {
    retro::RetroPosition position(men, Side::white);
    if (position.checkers(Side::black) != 0) position.turn = Side::black;
    if (position.checkers(opponent(position.turn)) != 0) return {};
    const bool is_check = position.checkers(position.turn) != 0;
    const int depth = alternates ? retro::usual_depth : static_cast<int>(is_check);
    if (!is_illegal_for_both(position, depth)) return {};

    std::vector<std::string> reasons{retro::why_illegal(position)};
    if (is_check) return reasons;
    position.turn = opponent(position.turn);
    if (std::string other = retro::why_illegal(position); other != reasons.front())
        reasons.push_back(std::move(other));
    return reasons;
}

bool may_be_to_move(const std::vector<PlacedMan>& men, Side side) {
    const retro::RetroPosition position(men, side);
    return position.checkers(opponent(side)) == 0 &&
           !is_illegal_for_both(position, retro::usual_depth);
}

bool may_have_moved_last(const std::vector<PlacedMan>& men, Side side) {
    return !retro::is_illegal({men, opponent(side)});
}

int promoted_men(const std::vector<PlacedMan>& men, Side side) {
    const retro::RetroPosition position(men, side);
    return retro::officer_account(position, side, retro::never_moved(position)).promoted;
}

}  // namespace dawson
