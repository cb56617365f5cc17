#include "analysis/short_solution/position_notation.hpp"

#include <algorithm>
#include <utility>

#include "notation/move_matcher.hpp"
#include "notation/short_notation.hpp"
#include "notation/written_turn.hpp"

namespace dawson {

PositionNotation::PositionNotation(GeneralGame* game, const Setting& setting, Language language,
                                   MoveStyle style)
    : diagram_(setting.diagram),
      language_(language),
      notation_(setting.diagram, language, style == MoveStyle::figurine) {
    if (game == nullptr) return;
    visit_playable_turns(*game, setting.stipulation.goal, [&] {
        PlayedTurn played = game->describe_last_turn();
        std::string arrival = played[0].to == no_square ? "" : notation_.square(played[0].to);
        legal_.push_back({std::move(played), std::move(arrival)});
        return false;
    });
}

std::string PositionNotation::turn(const PlayedTurn& played) const {
    if (played.size() == 1 && !legal_.empty()) {
        for (std::string& text : short_spellings(played[0], notation_, diagram_.board)) {
            if (names_only(text, played)) return std::move(text);
        }
    }
    return notation_.turn(played);
}

bool PositionNotation::names_only(const std::string& text, const PlayedTurn& played) const {
    const WrittenTurn written(text, diagram_, language_);
    const MoveFit own = written.fit(played);
    return own <= MoveFit::own_codes && std::ranges::none_of(legal_, [&](const LegalTurn& other) {
               return text.find(other.arrival) != std::string::npos && other.turn != played &&
                      written.fit(other.turn) <= own;
           });
}

std::string PositionNotation::random_move(const PlayedMove& move) const {
    const bool has_namesake = std::ranges::any_of(legal_, [&](const LegalTurn& other) {
        return other.turn[0].man.kind() == move.man.kind() && other.turn[0].from != move.from;
    });
    return mover_text(move.man, notation_) + (has_namesake ? notation_.square(move.from) : "") +
           '~';
}

std::size_t PositionNotation::move_count_from(Square square) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        legal_, [&](const LegalTurn& other) { return other.turn[0].from == square; }));
}

}  // namespace dawson
