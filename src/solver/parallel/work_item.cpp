#include "solver/parallel/work_item.hpp"

#include "solver/turns/move_order.hpp"

namespace dawson {
namespace {

class PlayedTurnGuard {
public:
    PlayedTurnGuard(GeneralGame& game, const Turn& turn) : game_(game) { game.play(turn); }
    PlayedTurnGuard(const PlayedTurnGuard&) = delete;
    PlayedTurnGuard& operator=(const PlayedTurnGuard&) = delete;
    ~PlayedTurnGuard() { game_.undo(); }

private:
    GeneralGame& game_;
};

}  // namespace

bool along(GeneralGame& game, std::span<const Turn> path, FunctionRef<bool()> visit) {
    if (path.empty()) return visit();
    const auto rest = [&] { return along(game, path.subspan(1), visit); };
    if (path.front().steps.empty()) return game.after_skipped_turn(rest);
    const PlayedTurnGuard played(game, path.front());
    return rest();
}

std::vector<Turn> turns_of(Searcher& searcher, const StipulationCursor& cursor) {
    GeneralGame& game = searcher.game();
    std::vector<Turn> turns;
    searcher.any_turn(cursor, [&] {
        turns.push_back(last_turn_of(game));
        return false;
    });
    sort_turns(game, turns);
    return turns;
}

std::optional<bool> answer_unit(Searcher& searcher, const Unit& unit, const Books& books) {
    std::optional<bool> answer;
    along(searcher.game(), unit.path, [&] {
        answer = books.answer(searcher, unit.cursor, unit.is_made, true, true);
        return true;
    });
    return answer;
}

}  // namespace dawson
