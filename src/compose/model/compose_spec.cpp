#include "compose/model/compose_spec.hpp"

#include <algorithm>
#include <string>

#include "compose/model/symmetry.hpp"
#include "compose/testing/tester.hpp"
#include "conditions/make_rules.hpp"
#include "notation/move_matcher.hpp"
#include "pieces/playable.hpp"

namespace dawson {
namespace {

std::vector<std::string_view> codes_in(std::string_view text) {
    std::vector<std::string_view> codes;
    const bool has_separators = text.find_first_of(", ") != std::string_view::npos;
    while (!text.empty()) {
        const std::size_t length =
            has_separators ? std::min(text.find_first_of(", "), text.size()) : 1;
        if (length > 0) codes.push_back(text.substr(0, length));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return codes;
}

/// The fixed men of `a=>b` are those that it starts from.
Setting frame_of(const Commission& commission) {
    Setting frame = for_composing(commission.frame);
    if (!frame.start_men) return frame;
    if (!frame.diagram.men.empty())
        throw InputError("a matrix for a=>b has only the men that play starts from");
    frame.diagram.men = *frame.start_men;
    return frame;
}

/// Without a stipulation's text, the rules ask for no kings.
std::shared_ptr<const Rules> rules_of_frame(Setting frame) {
    const StipulationNeeds needs = stipulation_needs(frame);
    frame.stipulation.text.clear();
    return make_rules(frame, needs);
}

}  // namespace

std::vector<Man> read_material(std::string_view text, Side side, const PieceTypes& piece_types) {
    std::vector<Man> men;
    for (const std::string_view code : codes_in(text)) {
        const std::optional<Kind> kind = piece_types.find(code, Language::english);
        if (!kind) {
            throw InputError("no man has the code '" + std::string(code) +
                             "'; put commas between codes of more than one letter, as in K,Q,NH");
        }
        men.emplace_back(colour_of(side), *kind);
    }
    return men;
}

bool suits_a_pawn(const Board& board, Square square) {
    return !board.at_infinity(square) && !board.is_far_end(Side::white, square) &&
           !board.is_far_end(Side::black, square);
}

Groundwork::Groundwork(const Commission& asked)
    : commission(asked),
      frame(frame_of(asked)),
      rules(rules_of_frame(frame)),
      others(asked.material) {
    static_cast<void>(first_mover(frame));  // It refuses options that do not fit the stipulation.
    if (!rules->die.empty()) throw InputError("Dawson does not compose for games with dice");

    for (const Man man : others) require_playable(*rules->move_tables, man.kind());
    for (const PlacedMan& fixed : frame.diagram.men) {
        const auto same =
            std::find(others.begin(), others.end(), Man(fixed.man.colour(), fixed.man.kind()));
        if (same != others.end()) others.erase(same);
    }
    for (const Side side : both_sides) {
        if (!rules->flags.has_check) break;
        const Man king(colour_of(side), Kind::king);
        const auto count = std::erase(others, king);
        if (count > 1) throw InputError("a side can have only one king");
        if (!rules->start.royals(side).empty()) continue;
        if (count == 1) kings.push_back(king);
        frame.options.rights.kingless[side] = count == 0;
    }
    std::sort(others.begin(), others.end(), precedes);
    const std::size_t fixed = frame.diagram.men.size();
    room = kings.size() + others.size();
    if (asked.most_men > 0)
        room = std::min(room, std::max<std::size_t>(asked.most_men, fixed) - fixed);
    if (room < kings.size()) throw InputError("the limit on the men leaves no room for the kings");
}

bool Groundwork::allows(Man man, Square square) const {
    if (square == no_square || !rules->start.at(square).is_empty()) return false;
    return !rules->move_tables->is_pawn(man.kind()) || suits_a_pawn(board(), square);
}

void Groundwork::fill(Setting& setting, const std::vector<PlacedMan>& placed) const {
    setting.diagram.men = frame.diagram.men;
    setting.diagram.men.insert(setting.diagram.men.end(), placed.begin(), placed.end());
}

}  // namespace dawson
