#include "solver/parallel/split_point.hpp"

#include <algorithm>
#include <utility>

#include "solver/parallel/defence_ranking.hpp"

namespace dawson {
namespace {

/// Makes one fork. The game stands at the end of the unit's path.
class Splitter {
public:
    Splitter(Searcher& searcher, const Books& books, std::uint64_t trial_nodes, Fork& fork)
        : searcher_(searcher), books_(books), trial_nodes_(trial_nodes), fork_(fork) {}

    /// Returns the answer, if no part is needed for it.
    std::optional<bool> split(Unit unit) {
        if (unit.is_made) {
            if (const std::optional<bool> ended = searcher_.ends(unit.cursor)) return ended;
            unit.cursor = unit.cursor.next();
        }
        unit.is_made = true;
        if (!searcher_.admits(unit.cursor)) return false;
        if (searcher_.is_idle(unit.cursor)) {
            unit.path.emplace_back();
            std::optional<bool> answer = false;
            searcher_.handing_over([&] {
                answer = split(unit);
                return true;
            });
            return answer;
        }
        const std::optional<StipulationCursor> granted = searcher_.granted(unit.cursor);
        if (!granted) return false;
        unit.cursor = *granted;
        return split_step(unit);
    }

private:
    std::optional<bool> split_step(const Unit& unit) {
        const StepType type = searcher_.spec().step(unit.cursor).type;
        fork_.needs_all = type == StepType::defence;
        std::vector<Turn> turns = turns_of(searcher_, unit.cursor);
        if (turns.empty()) return false;
        std::vector<Turn> unbegun;
        for (Turn& turn : turns) {
            const std::optional<ResultStore::Entry> entry = look_up(unit.cursor, turn);
            if (!entry) {
                unbegun.push_back(std::move(turn));
            } else if (entry == ResultStore::Entry::in_parts) {
                add_part(unit, std::move(turn));
            } else if ((entry == ResultStore::Entry::works) != fork_.needs_all) {
                return !fork_.needs_all;
            }
        }
        if (type == StepType::attack && unbegun.size() == turns.size()) add_shorter(unit);
        if (fork_.needs_all && !books_.is_merged()) rank_defences(unit.cursor, unbegun);
        for (Turn& turn : unbegun) add_part(unit, std::move(turn));
        if (fork_.needs_all) fork_.in_single_file = fork_.parts.size();
        return fork_.parts.empty() ? std::optional(fork_.needs_all) : std::nullopt;
    }

    std::optional<ResultStore::Entry> look_up(const StipulationCursor& cursor, const Turn& turn) {
        if (!books_.has_ledger()) return std::nullopt;
        const Key key = key_after(cursor, turn);
        const std::optional<ResultStore::Entry> entry = books_.find(key);
        if (entry && entry != ResultStore::Entry::in_parts) fork_.answered.push_back(key);
        return entry;
    }

    Key key_after(const StipulationCursor& cursor, const Turn& turn) {
        Key key;
        along(searcher_.game(), {&turn, 1}, [&] {
            key = books_.key(searcher_.game(), cursor, true);
            return true;
        });
        return key;
    }

    void add_part(const Unit& unit, Turn turn) {
        Unit& part = fork_.parts.emplace_back(unit);
        if (books_.has_ledger()) part.key = key_after(unit.cursor, turn);
        part.path.push_back(std::move(turn));
    }

    /// A short win is found far sooner than it is met in a long search. It answers for the whole,
    /// because more length only helps, unless a narrowing depends on it.
    void add_shorter(const Unit& unit) {
        const int length = unit.cursor.most - 2;
        if (length < std::max(unit.cursor.least, 1) ||
            searcher_.spec().narrowing.binds(unit.cursor)) {
            return;
        }
        const StipulationCursor shorter = unit.cursor.within(length);
        fork_.parts.push_back(
            {unit.path, shorter, false, books_.key(searcher_.game(), shorter, false)});
        fork_.in_single_file = 1;
    }

    void rank_defences(const StipulationCursor& cursor, std::vector<Turn>& turns) {
        for (DefenceTrial& trial : try_defences(searcher_, shortened(cursor, 2),
                                                std::exchange(turns, {}), trial_nodes_)) {
            turns.push_back(std::move(trial.defence));
        }
    }

    Searcher& searcher_;
    const Books& books_;
    std::uint64_t trial_nodes_;
    Fork& fork_;
};

}  // namespace

Fork split_unit(Searcher& searcher, const Unit& unit, const Books& books,
                std::uint64_t trial_nodes) {
    Fork fork;
    along(searcher.game(), unit.path, [&] {
        fork.key = books.key(searcher.game(), unit.cursor, unit.is_made);
        fork.answer = Splitter(searcher, books, trial_nodes, fork).split(unit);
        if (!fork.answer) books.record_split(fork.key);
        return true;
    });
    return fork;
}

}  // namespace dawson
