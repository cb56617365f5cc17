#include "compose/enumerate/enumerate.hpp"

#include <algorithm>

#include "compose/enumerate/enumeration_store.hpp"
#include "compose/enumerate/tablebase.hpp"
#include "compose/ranking/candidate.hpp"
#include "core/node_counter.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

/// From this length on, a table of the whole material is quicker than solving each position, and
/// the variations are too many to rank a problem by.
constexpr int long_play = 5;

/// The kings that could castle with these men. Castling is the one rule that a mirror changes.
std::vector<Square> castling_kings(const RuleFlags& flags, const std::vector<PlacedMan>& men) {
    std::vector<Square> kings;
    for (const Castling& castling : flags.castlings) {
        const auto has = [&](Square square, Kind kind) {
            return std::find(men.begin(), men.end(),
                             PlacedMan{square, Man(colour_of(castling.side), kind)}) != men.end();
        };
        if (has(castling.king_from, Kind::king) &&
            has(castling.rook_from, flags.castling_partner) &&
            (kings.empty() || kings.back() != castling.king_from)) {
            kings.push_back(castling.king_from);
        }
    }
    return kings;
}

class Census {
public:
    /// `table` may be null.
    Census(const Groundwork& ground, const Placings& placings, const Endgame* table,
           Stipulation stipulation)
        : ground_(ground), placings_(placings), table_(table), frame_(ground.frame) {
        frame_.stipulation = std::move(stipulation);
    }

    [[nodiscard]] Labour run(const Means& means,
                             const std::function<void(Composition)>& take) const {
        const auto work = [&](Tester& tester, std::uint64_t unit, std::vector<Composition>& found) {
            survey(tester, unit, means.enumeration_store, found);
        };
        const auto pass_on = [&](Composition made) {
            take(std::move(made));
            return true;
        };
        return run_units({placings_.unit_count(), work, pass_on}, means);
    }

private:
    void survey(Tester& tester, std::uint64_t unit, EnumerationStore* enumeration_store,
                std::vector<Composition>& found) const {
        const EnumerationStore::UnitResults::key_type name{frame_.stipulation.moves, unit};
        std::optional<EnumerationStore::UnitResult> known;
        if (enumeration_store != nullptr) {
            // Scrambled, or a shard could get all the units of one file of the board.
            const auto owner = static_cast<int>(scramble(unit) % enumeration_store->shard.count);
            if (owner != enumeration_store->shard.index) return;
            known = enumeration_store->find(name);
        }
        if (known) return recall(tester, unit, *known, found);
        Setting setting = frame_;
        std::vector<std::uint64_t> finds;
        std::uint64_t placing = 0;
        const bool is_real = placings_.for_each(unit, [&](const std::vector<PlacedMan>& men) {
            const std::size_t before = found.size();
            visit(tester, setting, men, found);
            if (found.size() > before) finds.push_back(placing);
            ++placing;
        });
        if (enumeration_store == nullptr || !is_real) return;
        tester.throw_if_stopped();
        enumeration_store->record(name, {tester.tally.counts, std::move(finds)});
    }

    void recall(Tester& tester, std::uint64_t unit, const EnumerationStore::UnitResult& unit_result,
                std::vector<Composition>& found) const {
        if (!unit_result.finds.empty()) {
            Setting setting = frame_;
            std::uint64_t placing = 0;
            placings_.for_each(unit, [&](const std::vector<PlacedMan>& men) {
                if (std::binary_search(unit_result.finds.begin(), unit_result.finds.end(),
                                       placing++))
                    visit(tester, setting, men, found);
            });
        }
        tester.tally.counts = unit_result.tally;
    }

    /// A position stands for its images without castling.
    void visit(Tester& tester, Setting& setting, const std::vector<PlacedMan>& men,
               std::vector<Composition>& found) const {
        std::vector<Square>& moved = setting.options.rights.no_castling;
        ground_.fill(setting, men);
        moved = frame_.options.rights.no_castling;
        for (const Square king : castling_kings(ground_.rules->flags, setting.diagram.men))
            moved.push_back(king);
        const Standing standing = standing_of(tester, setting, men);
        if (standing != Standing::sound)
            return visit_castlings(tester, setting, men, standing, found);
        if (table_ != nullptr && !is_ranked()) {
            found.push_back({setting, table_->keys_of(men)});
        } else {
            add_if_themed(tester, setting, found);
        }
    }

    Standing standing_of(Tester& tester, const Setting& setting,
                         const std::vector<PlacedMan>& men) const {
        if (table_ == nullptr) return tester.test(setting, ground_.commission.solutions).standing;
        const Standing standing = table_->standing_of(men, frame_.stipulation.moves);
        ++tester.tally[standing];
        tester.throw_if_stopped();
        return standing;
    }

    /// An image that allows castling is a problem of its own if only that makes it sound.
    void visit_castlings(Tester& tester, Setting& setting, const std::vector<PlacedMan>& men,
                         Standing without, std::vector<Composition>& found) const {
        setting.options.rights.no_castling = frame_.options.rights.no_castling;
        const Symmetries& symmetries = placings_.symmetries_of(men);
        for (std::size_t which = 0; which < symmetries.size(); ++which) {
            ground_.fill(setting, symmetries.image(which, men));
            if (!castling_may_mend(setting, without)) continue;
            // The tally is of positions up to symmetry.
            const Tally before = tester.tally;
            const Standing standing = tester.test(setting, ground_.commission.solutions).standing;
            tester.tally = before;
            if (standing == Standing::sound) return add_if_themed(tester, setting, found);
        }
    }

    /// In the play that a table covers, a further move of the attacker takes no solution away. So
    /// a short or cooked position, whose long solve would be costly, needs the defender to castle.
    [[nodiscard]] bool castling_may_mend(const Setting& setting, Standing without) const {
        const std::vector<PlacedMan>& men = setting.diagram.men;
        const std::vector<Square> kings = castling_kings(ground_.rules->flags, men);
        if (kings.empty()) return false;
        if (table_ == nullptr || (without != Standing::too_short && without != Standing::cooked))
            return true;
        const Side defender = opponent(first_mover(setting));
        return std::any_of(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return placed.man.belongs_to(defender) &&
                   std::find(kings.begin(), kings.end(), placed.square) != kings.end();
        });
    }

    [[nodiscard]] bool is_ranked() const {
        return frame_.stipulation.moves < long_play ||
               frame_.stipulation.form != PlayForm::battle || !ground_.commission.themes.empty();
    }

    void add_if_themed(Tester& tester, const Setting& setting,
                       std::vector<Composition>& found) const {
        Candidate candidate(tester, setting);
        if (candidate.closeness(ground_.commission.themes) < 1) return;
        found.push_back(is_ranked() ? candidate.quick_appraisal()
                                    : Composition{setting, candidate.solved().solutions()});
    }

    const Groundwork& ground_;
    const Placings& placings_;
    const Endgame* table_;
    Setting frame_;
};

/// Takes the census at one length, and keeps its problems if it has any.
Tally try_length(const Census& census, int moves, const Means& means, LengthRecord& record) {
    std::vector<Composition> found;
    record.harvest.labour =
        census.run(means, [&](Composition made) { found.push_back(std::move(made)); });
    const Tally& tally = record.harvest.labour.tally;
    if (!found.empty()) {
        record.moves = moves;
        record.harvest.compositions = std::move(found);
    }
    if (!record.harvest.labour.stopped && moves > record.tried) {
        record.tried = moves;
        record.legal = tally.total() - tally[Standing::illegal];
        record.unsolvable = tally[Standing::unsolvable];
    }
    return tally;
}

}  // namespace

Labour take_census(const Commission& commission, const Means& means,
                   const std::function<void(Composition)>& take) try {
    const Groundwork ground(commission);
    const Placings placings(ground);
    const Stipulation& stipulation = ground.frame.stipulation;
    std::optional<Endgame> table;
    if (stipulation.moves >= long_play && Endgame::covers(ground))
        table.emplace(ground, placings, means);
    return Census(ground, placings, table ? &*table : nullptr, stipulation).run(means, take);
} catch (const Stopped&) {
    return {.stopped = true};
}

LengthRecord find_longest(const Commission& commission, const Restate& restate,
                          const Means& means) try {
    const Groundwork ground(commission);
    const Placings placings(ground);
    LengthRecord record;
    const auto is_stopped = [&] { return record.harvest.labour.stopped; };
    if (Endgame::covers(ground)) {
        const Endgame table(ground, placings, means);
        record.most_needed = table.longest();
        for (int moves = std::max(table.longest(), 1);
             moves > 0 && record.moves == 0 && !is_stopped(); --moves) {
            if (record.tried > 0 && moves > table.longest_sound()) continue;
            try_length(Census(ground, placings, &table, restate(moves)), moves, means, record);
        }
        return record;
    }
    for (int moves = 1; moves <= max_moves && !is_stopped(); ++moves) {
        const Tally tally =
            try_length(Census(ground, placings, nullptr, restate(moves)), moves, means, record);
        if (tally[Standing::cooked] + tally[Standing::too_few] + tally[Standing::sound] == 0) break;
    }
    return record;
} catch (const Stopped&) {
    return {.harvest = {.labour = {.stopped = true}}};
}

}  // namespace dawson
