#include "compose/enumerate/enumerate.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "compose/enumerate/enumeration_store.hpp"
#include "compose/enumerate/placement_lengths.hpp"
#include "compose/ranking/best_compositions.hpp"
#include "compose/ranking/intended_play.hpp"
#include "core/node_counter.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

/// From this length on, endgame tables are quicker than solving each position, and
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

/// Tests every placement under one stipulation.
class Enumerator {
public:
    /// `table` may be null.
    Enumerator(const PreparedSpec& prepared, const PlacementEnumerator& placements,
               PlacementLengths* table, Stipulation stipulation)
        : prepared_(prepared), placements_(placements), table_(table), frame_(prepared.frame) {
        frame_.stipulation = std::move(stipulation);
    }

    [[nodiscard]] ComposeStats run(const ComposeContext& context,
                                   const std::function<void(Composition)>& take) const {
        const auto work = [&](Tester& tester, std::uint64_t unit, Emit emit) {
            tester.wants_distinct = prepared_.wants_distinct();
            search_unit(tester, unit, context.enumeration_store, emit);
        };
        const auto pass_on = [&](Composition made) {
            take(std::move(made));
            return true;
        };
        return run_units({placements_.unit_count(), work, pass_on}, prepared_.board(), context);
    }

private:
    void search_unit(Tester& tester, std::uint64_t unit, EnumerationStore* store, Emit emit) const {
        const EnumerationStore::UnitResults::key_type name{frame_.stipulation.moves, unit};
        std::optional<EnumerationStore::UnitResult> known;
        if (store != nullptr) {
            // Scrambled, or a shard could get all the units of one file of the board.
            if (static_cast<int>(scramble(unit) % store->shard.count) != store->shard.index) return;
            known = store->find(name);
        }
        std::optional<Setting> setting;  // Most units of a large board have no placement.
        std::vector<std::uint64_t> finds;
        std::uint64_t next = 0;
        const auto visit = [&](const std::vector<PlacedMan>& men) {
            const std::uint64_t number = next++;
            if (known && !std::ranges::binary_search(known->finds, number)) return;
            if (!setting) setting = frame_;
            std::optional<Composition> made = problem_for(tester, *setting, men);
            if (!made) return;
            if (store != nullptr) finds.push_back(number);
            emit(std::move(*made));
        };
        NodeCounter counter([&] { return tester.is_stopped(); });
        const bool exists =
            (known && known->finds.empty()) || placements_.for_each(unit, counter, visit);
        if (known) {
            tester.tally.counts = known->tally;
        } else if (store != nullptr && exists) {
            tester.throw_if_stopped();
            store->record(name, {tester.tally.counts, std::move(finds)});
        }
    }

    /// A placement is tested without castling, as only then does it stand for all its images.
    std::optional<Composition> problem_for(Tester& tester, Setting& setting,
                                           const std::vector<PlacedMan>& men) const {
        fill_without_castling(setting, men);
        const Soundness soundness = soundness_of(tester, setting, men);
        if (soundness == Soundness::sound) {
            if (!prepared_.names_moves()) return if_wanted(tester, setting, men);
            // The intended moves name squares, so they may fit any one of the images.
            const Symmetries& symmetries = placements_.symmetries_of(men);
            for (std::size_t which = 0; which < symmetries.size(); ++which) {
                const std::vector<PlacedMan> image = symmetries.image(which, men);
                fill_without_castling(setting, image);
                if (auto made = if_wanted(tester, setting, image)) return made;
            }
        }
        return problem_with_castling(tester, setting, men, soundness);
    }

    void fill_without_castling(Setting& setting, const std::vector<PlacedMan>& men) const {
        prepared_.fill(setting, men);
        std::vector<Square>& moved = setting.options.rights.no_castling;
        moved = frame_.options.rights.no_castling;
        for (const Square king : castling_kings(prepared_.rules->flags, setting.diagram.men))
            moved.push_back(king);
    }

    Soundness soundness_of(Tester& tester, const Setting& setting,
                           const std::vector<PlacedMan>& men) const {
        if (table_ == nullptr) return tester.test(setting, prepared_.spec.solutions).soundness;
        const Soundness soundness = table_->soundness_of(men, frame_.stipulation.moves);
        ++tester.tally[soundness];
        tester.throw_if_stopped();
        return soundness;
    }

    /// An image that allows castling is a problem of its own if it needs that right.
    std::optional<Composition> problem_with_castling(Tester& tester, Setting& setting,
                                                     const std::vector<PlacedMan>& men,
                                                     Soundness without) const {
        setting.options.rights.no_castling = frame_.options.rights.no_castling;
        const Symmetries& symmetries = placements_.symmetries_of(men);
        for (std::size_t which = 0; which < symmetries.size(); ++which) {
            prepared_.fill(setting, symmetries.image(which, men));
            if (!castling_may_mend(setting, without)) continue;
            // The tally counts each class of symmetric positions once.
            const Tally before = tester.tally;
            const Soundness soundness = tester.test(setting, prepared_.spec.solutions).soundness;
            tester.tally = before;
            if (soundness != Soundness::sound) continue;
            std::optional<Composition> made = solved_if_wanted(tester, setting);
            if (made || !prepared_.names_moves()) return made;
        }
        return std::nullopt;
    }

    /// In the play that endgame tables cover, a further move of the attacker takes no solution
    /// away. So a short or cooked position, whose long solve would be costly, needs the defender to
    /// castle.
    [[nodiscard]] bool castling_may_mend(const Setting& setting, Soundness without) const {
        const std::vector<PlacedMan>& men = setting.diagram.men;
        const std::vector<Square> kings = castling_kings(prepared_.rules->flags, men);
        if (kings.empty()) return false;
        if (table_ == nullptr || (without != Soundness::too_short && without != Soundness::cooked))
            return true;
        const Side defender = opponent(first_mover(setting));
        return std::any_of(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return placed.man.belongs_to(defender) &&
                   std::find(kings.begin(), kings.end(), placed.square) != kings.end();
        });
    }

    [[nodiscard]] bool is_ranked() const {
        return frame_.stipulation.moves < long_play ||
               frame_.stipulation.form != PlayForm::battle || !prepared_.spec.themes.empty();
    }

    std::optional<Composition> if_wanted(Tester& tester, const Setting& setting,
                                         const std::vector<PlacedMan>& men) const {
        if (table_ == nullptr || is_ranked() || prepared_.names_moves())
            return solved_if_wanted(tester, setting);
        return Composition{setting, table_->keys_of(men)};
    }

    /// The sound problem, if it has the themes and keeps the intention.
    std::optional<Composition> solved_if_wanted(Tester& tester, const Setting& setting) const {
        Candidate candidate(tester, setting);
        if (!keeps_intention(prepared_, candidate) ||
            candidate.closeness(prepared_.spec.themes) < 1)
            return std::nullopt;
        Composition made = is_ranked() ? candidate.evaluation()
                                       : Composition{setting, candidate.solved().solutions()};
        made.intended_tries = intended_tries(prepared_, setting, tester);
        return made;
    }

    const PreparedSpec& prepared_;
    const PlacementEnumerator& placements_;
    PlacementLengths* table_;
    Setting frame_;
};

/// Searches one length. If that has problems, they replace the record's.
Tally try_length(const Enumerator& enumerator, int moves, std::size_t count,
                 const ComposeContext& context, LengthRecord& record) {
    BestCompositions best(count, context.result_bytes());
    const ComposeStats stats =
        enumerator.run(context, [&](Composition made) { best.add(std::move(made)); });
    if (!best.empty()) {
        record.moves = moves;
        record.results = std::move(best).results(stats);
    }
    const Tally& tally = record.results.stats.tally = stats.tally;
    record.results.stats.stopped = stats.stopped;
    if (!stats.stopped && moves > record.tried) {
        record.tried = moves;
        record.legal = tally.total() - tally[Soundness::illegal];
        record.unsolvable = tally[Soundness::unsolvable];
    }
    return tally;
}

}  // namespace

ComposeStats enumerate_problems(const ComposeSpec& spec, const ComposeContext& context,
                                const std::function<void(Composition)>& take) try {
    const PreparedSpec prepared(spec, context.limits);
    const PlacementEnumerator placements(prepared);
    const Stipulation& stipulation = prepared.frame.stipulation;
    std::optional<PlacementLengths> table;
    if (stipulation.moves >= long_play && PlacementLengths::covers(prepared))
        table.emplace(prepared, placements, context);
    return Enumerator(prepared, placements, table ? &*table : nullptr, stipulation)
        .run(context, take);
} catch (const Stopped&) {
    return {.stopped = true};
}

LengthRecord find_longest(const ComposeSpec& spec, const StipulationOfLength& with_moves,
                          std::size_t count, const ComposeContext& context) try {
    const PreparedSpec prepared(spec, context.limits);
    const PlacementEnumerator placements(prepared);
    LengthRecord record;
    const auto is_stopped = [&] { return record.results.stats.stopped; };
    if (PlacementLengths::covers(prepared)) {
        PlacementLengths table(prepared, placements, context);
        record.most_needed = table.longest();
        const int longest_sound = table.longest_sound();
        for (int moves = std::max(table.longest(), 1);
             moves > 0 && record.moves == 0 && !is_stopped(); --moves) {
            if (record.tried > 0 && moves > longest_sound) continue;
            try_length(Enumerator(prepared, placements, &table, with_moves(moves)), moves, count,
                       context, record);
        }
        return record;
    }
    for (int moves = 1; moves <= max_moves && !is_stopped(); ++moves) {
        const Tally tally = try_length(Enumerator(prepared, placements, nullptr, with_moves(moves)),
                                       moves, count, context, record);
        if (tally[Soundness::cooked] + tally[Soundness::too_few] + tally[Soundness::sound] == 0)
            break;
    }
    return record;
} catch (const Stopped&) {
    return {.results = {.stats = {.stopped = true}}};
}

}  // namespace dawson
