#include "driver/explore/find_task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/node_counter.hpp"
#include "geometry/square_names.hpp"
#include "problem/setting_key.hpp"

namespace dawson {
namespace {

constexpr double least_kept_similarity = 0.4;
constexpr double least_listed_similarity = 0.5;
/// The play may lift so many more entries into the list.
constexpr std::size_t spare_candidates = 10;
constexpr double usual_seconds_to_solve = 2;

std::string result_field(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text.empty() ? "-" : text;
}

std::string twin_name(const ReadResult& entry, const Twin& twin) {
    return fmt::format("{}:{}{}", entry.source.file, entry.index, twin.label);
}

std::string short_credits(const Problem& problem) {
    std::vector<std::string> lines = problem.authors;
    lines.insert(lines.end(), problem.origins.begin(), problem.origins.end());
    return fmt::to_string(fmt::join(lines, "; "));
}

long percent(double share) { return std::lround(std::floor(100 * share + 1e-9)); }

std::string result_line(const std::string& problem, const std::string& match, double similarity,
                        const std::string& stipulation, const std::string& credits,
                        const std::string& evidence) {
    return fmt::format("{}\t{}\t{}%\t{}\t{}\t{}\n", result_field(problem), result_field(match),
                       percent(similarity), result_field(stipulation), result_field(credits),
                       evidence);
}

std::string alignment_text(const Alignment& alignment, std::size_t own_men, std::size_t other_men) {
    const auto shared = static_cast<std::size_t>(alignment.men);
    std::string text = shared == own_men && shared == other_men
                           ? "same position"
                           : fmt::format("{} of {} men", shared, own_men);
    if (other_men != own_men) text += fmt::format(" among its {}", other_men);
    const std::string transform = alignment.transform.text();
    return transform.empty() ? text : text + ", " + transform;
}

bool has_same_rules(const Setting& one, const Setting& other) {
    return one.diagram.board == other.diagram.board &&
           std::ranges::is_permutation(one.conditions, other.conditions, {}, &ConditionUse::word,
                                       &ConditionUse::word);
}

/// Among equal positions, the one with the same task comes first.
double likeness_of_task(const Setting& one, const Setting& other) {
    constexpr double bonus = 0.01;
    return (one.stipulation.graph == other.stipulation.graph ? bonus : 0) +
           (has_same_rules(one, other) ? bonus : 0);
}

std::string counted_noun(std::uint64_t count, const char* one, const char* many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

AnticipationSearch::AnticipationSearch(std::size_t count, const SearchOptions& options)
    : count_(count), options_(options), solver_cache_(options.resources) {}

std::optional<PlayMoves> AnticipationSearch::solve(const Twin& twin) {
    SearchOptions bounded = options_;
    if (bounded.max_seconds == 0) bounded.max_seconds = usual_seconds_to_solve;
    const SearchLimits limits = bounded.limits_for(twin.setting.options);
    std::optional<PlayMoves> moves = play_moves_of(solver_cache_, twin, limits);
    if (options_.stop != nullptr && *options_.stop) throw Stopped{};
    return moves;
}

void AnticipationSearch::look_for(const ReadResult& entry) {
    for (const Twin& twin : entry.problem->twins) {
        Query query{twin_name(entry, twin), twin, Matrix(twin.setting.diagram), solve(twin), {}};
        if (query.moves) weigh_by_play(query.matrix, twin.setting.diagram, *query.moves);
        queries_.push_back(std::move(query));
    }
}

void AnticipationSearch::compare_with(const ReadResult& entry) {
    ++entries_;
    std::vector<Matrix> matrices;
    for (const Twin& twin : entry.problem->twins) matrices.emplace_back(twin.setting.diagram);
    for (Query& query : queries_) consider(query, entry, matrices);
}

/// An entry stands in the list with its nearest twin.
void AnticipationSearch::consider(Query& query, const ReadResult& entry,
                                  const std::vector<Matrix>& matrices) {
    const std::size_t most = count_ + spare_candidates;
    double to_beat = query.best.size() < most ? 0 : query.best.back().rank;
    std::optional<Candidate> nearest;
    for (std::size_t index = 0; index < matrices.size(); ++index) {
        const Alignment alignment = aligner_.align(query.matrix, matrices[index]);
        const double position = position_similarity(query.matrix, matrices[index], alignment);
        if (position < least_kept_similarity) continue;
        const Twin& twin = entry.problem->twins[index];
        const double rank = position + likeness_of_task(query.twin.setting, twin.setting);
        if (rank <= to_beat) continue;
        to_beat = rank;
        nearest = Candidate{twin_name(entry, twin),
                            short_credits(*entry.problem),
                            twin,
                            alignment,
                            position,
                            rank,
                            {}};
    }
    if (!nearest) return;
    const auto place =
        std::ranges::upper_bound(query.best, nearest->rank, std::greater(), &Candidate::rank);
    query.best.insert(place, std::move(*nearest));
    if (query.best.size() > most) query.best.pop_back();
}

void AnticipationSearch::compare_play(Query& query) {
    const Stipulation& own = query.twin.setting.stipulation;
    for (Candidate& candidate : query.best) {
        const Stipulation& other = candidate.twin.setting.stipulation;
        if (!query.moves || other.form != own.form || other.ending != own.ending) continue;
        const std::optional<PlayMoves> moves = solve(candidate.twin);
        if (!moves) continue;
        candidate.play =
            play_similarity(query.matrix, *query.moves, candidate.alignment.transform, *moves);
        // The play counts for what it adds, so a near copy that is unsound keeps its place.
        candidate.rank += (1 - candidate.position) * *candidate.play / 2;
    }
    std::ranges::stable_sort(query.best, std::greater(), &Candidate::rank);
}

void AnticipationSearch::write_results(TextOutput output) {
    for (Query& query : queries_) {
        compare_play(query);
        std::size_t listed = 0;
        for (const Candidate& match : query.best) {
            const Setting& setting = match.twin.setting;
            const double similarity = match.rank - likeness_of_task(query.twin.setting, setting);
            if (listed == count_ || percent(similarity) < percent(least_listed_similarity))
                continue;
            std::string evidence = alignment_text(match.alignment, query.matrix.men.size(),
                                                  setting.diagram.men.size());
            if (!has_same_rules(query.twin.setting, setting))
                evidence += "; other board or conditions";
            evidence += match.play ? fmt::format("; {}% of the play", percent(*match.play))
                                   : "; play not compared";
            output(result_line(query.name, match.name, similarity, setting.stipulation.text,
                               match.credits, evidence));
            ++listed;
        }
        listed_ += listed;
    }
}

std::string AnticipationSearch::summary() const {
    return fmt::format("{} in {}\n", counted_noun(listed_, "match", "matches"),
                       counted_noun(entries_, "entry", "entries"));
}

std::string DuplicateSearch::add(const ReadResult& entry) {
    ++entries_;
    std::string line;
    for (const Twin& twin : entry.problem->twins) {
        const Diagram& diagram = twin.setting.diagram;
        if (diagram.men.empty()) continue;
        Matrix matrix(diagram);
        const std::uint64_t hash = invariant_hash(matrix) ^ text_key(board_name(diagram.board)).low;
        bool is_known = false;
        const auto [first, last] = known_.equal_range(hash);
        for (auto found = first; found != last && !is_known; ++found) {
            const Known& earlier = found->second;
            const Alignment alignment = aligner_.align(matrix, earlier.matrix);
            is_known = position_similarity(matrix, earlier.matrix, alignment) == 1;
            if (!is_known || earlier.entry == entries_ || !line.empty()) continue;
            line = result_line(twin_name(entry, twin), earlier.name, 1, earlier.stipulation,
                               earlier.credits,
                               alignment_text(alignment, matrix.men.size(), matrix.men.size()));
        }
        if (is_known) continue;
        known_.emplace(hash, Known{entries_, twin_name(entry, twin), twin.setting.stipulation.text,
                                   short_credits(*entry.problem), std::move(matrix)});
    }
    duplicates_ += line.empty() ? 0 : 1;
    return line;
}

std::string DuplicateSearch::summary() const {
    return fmt::format("{} in {}\n", counted_noun(duplicates_, "duplicate", "duplicates"),
                       counted_noun(entries_, "entry", "entries"));
}

}  // namespace dawson
