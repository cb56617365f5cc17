#include "search/guided/endings.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace dawson {

Endings::Endings(const mailbox::Tables& tables, NodeCounter& counter, const MateOracle::Task& task,
                 std::size_t most_bytes)
    : tables_(tables),
      counter_(counter),
      attacker_(task.attacker),
      spare_bytes_(task.stalemate_wins ? most_bytes : 0) {}

EndingTable::Result Endings::find(const mailbox::State& state) const {
    EndingTable::Result best;
    if (state.occupied().count() > most_men_) return best;
    for (const Table& table : finished_) {
        const EndingTable::Result result = table.wins->find(state);
        best.is_listed = best.is_listed || (result.is_listed && table.has_all_moves);
        if (result.length && (!best.length || result.length < best.length))
            best.length = result.length;
    }
    return best;
}

/// A round cannot be stopped, so it must stay short however much memory there is.
bool Endings::fits(double entries) const {
    return entries < 1 << 23 &&
           entries * EndingTable::bytes_per_entry < static_cast<double>(spare_bytes_);
}

void Endings::note_work(const mailbox::State& start, std::uint64_t nodes) {
    if (unfinished_.wins) return finish_table();
    Work work{};
    int guards = 0;
    for (const int square : start.occupied()) {
        ++work.men[start.cells[square]];
        if (start.men[attacker_].has(square) && tables_.pieces[start.cells[square]].only_guards)
            ++guards;
    }
    if (start.men[attacker_].count() == guards + 1 ||
        !fits(EndingIndex::estimate(tables_, {start, attacker_, false}))) {
        return;
    }
    const auto same = std::ranges::find(work_, work.men, &Work::men);
    (same == work_.end() ? work_.emplace_back(work) : *same).nodes += nodes;
    const auto is_part = [&](const Work& other) {
        return std::ranges::equal(work.men, other.men, std::greater_equal());
    };
    for (const Work& other : work_) work.nodes += is_part(other) ? other.nodes : 0;
    constexpr double nodes_per_entry = 3;  // About a sixth of what it takes.
    for (const bool guards_move : {true, false}) {
        const EndingIndex::Ending ending{start, attacker_, guards_move};
        const double entries = EndingIndex::estimate(tables_, ending);
        const auto serves = [&](const Table& table) {
            return (table.has_all_moves || !guards_move) && table.wins->find(start).is_listed;
        };
        if (!fits(entries) || entries * nodes_per_entry > static_cast<double>(work.nodes) ||
            std::ranges::any_of(finished_, serves)) {
            continue;
        }
        std::erase_if(work_, is_part);
        unfinished_ = {std::make_unique<EndingTable>(tables_, ending), guards_move};
        most_men_ = std::max(most_men_, start.occupied().count());
        finish_table();
        return;
    }
}

void Endings::finish_table() {
    unfinished_.wins->finish(counter_);
    spare_bytes_ -= unfinished_.wins->bytes();
    finished_.push_back(std::move(unfinished_));
}

}  // namespace dawson
