#include "solver/parallel/sibling_queries.hpp"

#include <algorithm>
#include <utility>

#include "solver/parallel/defence_ranking.hpp"

namespace dawson {

Round::Round(Staff& staff, const StipulationCursor& cursor, std::span<const Turn> turns,
             std::vector<bool> owned)
    : staff_(staff),
      cursor_(cursor),
      turns_(turns),
      owned_(std::move(owned)),
      sharing_(owned_.empty() ? staff.books.sharing(staff.searcher, cursor)
                              : Books::Sharing::dealt) {}

Round::Round(Staff& staff, const StipulationCursor& cursor, bool is_made)
    : staff_(staff), cursor_(cursor), is_made_(is_made) {}

Round::~Round() {
    if (batch_) staff_.crew->drop(batch_);
}

bool Round::is_foreign(std::size_t index) const {
    if (!owned_.empty()) return !owned_[index];
    return sharing_ == Books::Sharing::dealt && !staff_.books.owns(staff_.searcher.game(), index);
}

bool Round::works(std::size_t index) {
    if (is_foreign(index)) return false;
    if (sharing_ == Books::Sharing::entered) {
        // A series is dealt so far down that its many units can cost more than the whole, so every
        // shard first tries to refute the turn outright.
        if (staff_.searcher.spec().branch(cursor_.node).steps[1].type == StepType::idle) {
            spent_ = 0;
            if (!ask_within_budget(index).value_or(true)) return false;
        }
        GeneralGame& game = staff_.searcher.game();
        return along(game, path(index), [&] {
            staff_.books.record_split(staff_.books.key(game, cursor_, true));
            return true;
        });
    }
    if (!batch_) {
        const bool is_small = staff_.searcher.spec().depth(cursor_) < 3;
        if (staff_.works_alone || is_small) return *ask(index, false);
        if (const std::optional<bool> answer = ask_within_budget(index)) return *answer;
        hand_to_crew(index);
    }
    return staff_.crew->await(*batch_, unit_of_turn_[index], staff_.monitor);
}

std::span<const Turn> Round::path(std::size_t index) const {
    return turns_.empty() ? turns_ : turns_.subspan(index, 1);
}

std::optional<bool> Round::ask(std::size_t index, bool may_be_split) {
    std::optional<bool> answer;
    along(staff_.searcher.game(), path(index), [&] {
        answer = staff_.books.answer(staff_.searcher, cursor_, is_made_, may_be_split,
                                     sharing_ != Books::Sharing::none);
        return true;
    });
    return answer;
}

std::optional<bool> Round::ask_within_budget(std::size_t index) {
    if (!start_) start_ = staff_.searcher.game();
    const std::uint64_t budget = staff_.resources.serial_nodes;
    if (spent_ >= budget) return std::nullopt;
    const std::uint64_t nodes = staff_.searcher.counter().nodes();
    const std::optional<bool> answer =
        within_budget(staff_.searcher, *start_, budget - spent_, [&] { return ask(index, true); });
    spent_ += staff_.searcher.counter().nodes() - nodes;
    return answer;
}

void Round::hand_to_crew(std::size_t first) {
    std::vector<Unit> units;
    unit_of_turn_.resize(std::max<std::size_t>(turns_.size(), 1));
    for (std::size_t index = first; index < unit_of_turn_.size(); ++index) {
        if (is_foreign(index)) continue;
        const std::span<const Turn> turns = path(index);
        unit_of_turn_[index] = units.size();
        units.push_back({{turns.begin(), turns.end()}, cursor_, is_made_});
    }
    if (!staff_.crew) staff_.crew.emplace(staff_.context, staff_.books, staff_.resources);
    batch_ = std::make_shared<Batch>(std::move(*start_), std::move(units), staff_.books);
    staff_.crew->post(batch_);
}

}  // namespace dawson
