#include "compose/open_scheme/real_cost.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/verdict/line_steps.hpp"
#include "core/is_among.hpp"

namespace dawson {
namespace {

constexpr int work_of_flaws = 8;
constexpr int work_of_counting = 40;
constexpr int work_of_solving = 200;

constexpr int most_counted_lines = 1000;
constexpr int most_solved_lines = 40;
constexpr int most_counted_keys = 8;
constexpr std::size_t most_listed_lines = 100;
/// Counting cooks takes long, so only these of the diagrams that mend few are counted.
constexpr int percent_unfocused_counts = 8;

constexpr int flaw_surcharge = 10;
constexpr int percent_of_flaw_surcharge_kept = 97;

/// Each doubling of the lines of help play costs as much as a flaw.
int cost_of_lines(int cooks) { return static_cast<int>(flaw_cost * std::log2(1 + cooks)); }

/// How many have to be counted to reach the cost, up to `most`.
int lines_for(int cost, int most) {
    const double doublings =
        std::clamp(cost, 0, cost_of_lines(most)) / static_cast<double>(flaw_cost);
    return std::min(static_cast<int>(std::exp2(doublings)) + 1, most);
}

}  // namespace

const int RealCost::hopeless = cost_of_lines(most_solved_lines);

std::vector<SchemeLine> lines_in(const OpenScheme& scheme, const OpenDiagram& diagram) {
    std::vector<SchemeLine> lines;
    LineMoves moves;
    for (const OpenLine& open : scheme.lines) {
        if (open.type != OpenLine::Type::mates && open.type != OpenLine::Type::refutes) continue;
        moves.assign(open, diagram);
        SchemeLine& line = lines.emplace_back(SchemeLine{{}, open.is_try});
        line.moves.reserve(open.letters.size());
        for (std::size_t index = 0; index < open.letters.size(); ++index)
            line.moves.push_back(moves.at(index));
        if (scheme.is_battle && !line.is_set_play()) line.moves.front().captures = false;
    }
    return lines;
}

RealCost::RealCost(CompletionTools& tools, const OpenScheme& scheme)
    : tools_(tools), game_(*tools.game), scheme_(scheme), setting_(tools.prepared.frame) {
    const SearchSpec& spec = tools.plan.spec;
    for (auto step = first_step(spec, tools.plan.root); step; step = step_after(spec, *step))
        last_step_ = *step;
}

int RealCost::cost(const OpenDiagram& diagram, int bound) {
    last_.list.clear();
    last_.slots.clear();
    const Scheme whole{{}, lines_in(scheme_, diagram)};
    const int cost =
        scheme_.is_battle ? battle_cost(whole, bound) : help_cost(diagram, whole, bound);
    if (cost >= bound) return cost;
    // A flaw is known by its phase and by where it lies from the king, so a shift does not lose it.
    const Square king = scheme_.king_in(diagram);
    for (const Flaw& flaw : last_.list) {
        const std::size_t length = flaw.moves.size();
        const bool follows_key = length > 1 && flaw.moves[0].is_same(whole.lines[0].moves[0]);
        const std::size_t sort =
            (static_cast<std::size_t>(flaw.type) * 8 + length) * 2 + follows_key;
        const std::uint64_t place = length == 0 || length == 2 ? 0 : flaw.moves.back().to - king;
        const std::size_t slot = key_of(sort, place).low >> (64 - slot_bits);
        if (!is_among(last_.slots, slot)) last_.slots.push_back(slot);
    }
    return cost;
}

int RealCost::surcharge_of(const Flaws& flaws) const {
    int sum = 0;
    for (const std::size_t slot : flaws.slots) sum += surcharges_[slot];
    return sum;
}

SquareHints RealCost::keep() {
    std::swap(present_, last_);
    SquareHints squares = 0;
    for (const Flaw& flaw : present_.list) {
        for (const SchemeMove& move : flaw.moves) {
            if (!move.is_skip && (!scheme_.is_battle || &move == &flaw.moves.back()))
                squares |= bit_of(move.to);
        }
    }
    return squares;
}

int RealCost::reweigh() {
    const int before = surcharge_of(present_);
    for (int& surcharge : surcharges_) surcharge = surcharge * percent_of_flaw_surcharge_kept / 100;
    for (const std::size_t slot : present_.slots) surcharges_[slot] += flaw_surcharge;
    return surcharge_of(present_) - before;
}

void RealCost::forget() {
    present_ = {};
    last_ = {};
    surcharges_ = {};
}

int RealCost::battle_cost(const Scheme& whole, int bound) {
    work += work_of_flaws;
    FlawFinder finder(game_, tools_.plan, whole);
    int cost = finder.cost({}, bound, &last_.list);
    ++tools_.tester.tally[cost > 0 ? Soundness::unsolvable : Soundness::cooked];
    if (finder.finds_cooks() || cost >= bound) return cost;
    int cooks = 0;
    game_.any_working_turn(tools_.plan.spec.start(tools_.plan.root), [&] {
        if (!game_.last_turn().is_same(whole.lines.front().moves.front()))
            cost += FlawFinder::cook_cost(cooks++);
        return cost >= bound || cooks == most_counted_keys;
    });
    return cost;
}

/// The lines that mate after so many turns and the last step, of which it lists the first. It plays
/// them all, which for up to three turns is faster than the solver. It may stop at `most`. A last
/// promotion to a rook or bishop does not count, since a queen does as well.
int RealCost::count_lines(int turns, int most) {
    std::vector<Flaw>& lines = last_.list;
    int count = 0;
    if (turns > 0) {
        game_.any_turn([&] {
            const std::size_t first = lines.size();
            count += count_lines(turns - 1, most - count);
            for (std::size_t line = first; line < lines.size(); ++line)
                lines[line].moves.insert(lines[line].moves.begin(), game_.last_turn());
            return count >= most;
        });
        return count;
    }
    game_.any_working_turn(last_step_, [&] {
        const SchemeMove mate = game_.last_turn();
        if (mate.becomes == Kind::rook || mate.becomes == Kind::bishop) return false;
        if (lines.size() < most_listed_lines) lines.push_back({Flaw::Type::works, {mate}, {}});
        return ++count >= most;
    });
    return count;
}

/// Whether a fifth of the present cooks are gone, which takes far less time to see than new ones.
bool RealCost::mends_cooks() {
    work += 1 + std::ssize(present_.list) / 8;
    FlawFinder finder(game_, tools_.plan, {});
    const auto is_gone = [&](const Flaw& cook) { return !finder.has(cook); };
    return 5 * std::ranges::count_if(present_.list, is_gone) >= std::ssize(present_.list);
}

/// The solver takes long, so it is asked only once there is no cook in two moves.
int RealCost::help_cost(const OpenDiagram& diagram, const Scheme& whole, int bound) {
    if (!tools_.rng.percent(percent_unfocused_counts) && !mends_cooks()) return no_bound;
    const int intended = tools_.prepared.spec.solutions;
    const auto plies = static_cast<int>(scheme_.lines.front().letters.size());
    const Stipulation& stipulation = setting_.stipulation;
    const bool is_long = plies > 4;
    if (stipulation.form == PlayForm::help && !(is_long && stipulation.exact)) {
        work += work_of_counting;
        const int beyond = is_long ? hopeless : 0;
        const int wanted = is_long ? 0 : intended;
        const int turns = is_long ? 3 - plies % 2 : plies - 1;
        const int most = wanted + lines_for(bound - beyond, most_counted_lines);
        const int cooks = count_lines(turns, most) - wanted;
        std::erase_if(last_.list, [&](const Flaw& cook) {
            return std::ranges::any_of(whole.lines, [&](const SchemeLine& line) {
                return std::ranges::equal(cook.moves, line.moves, &SchemeMove::is_same);
            });
        });
        if (cooks > 0) return beyond + cost_of_lines(cooks);
    }
    work += work_of_solving;
    const int most = lines_for(bound, most_solved_lines);
    setting_.diagram.men = diagram.men;
    const TestResult result = tools_.tester.test(setting_, intended, intended + most);
    if (result.soundness == Soundness::sound) return 0;
    if (result.soundness < Soundness::too_short) return no_bound;
    return cost_of_lines(std::clamp(static_cast<int>(result.solutions) - intended, 1, most));
}

}  // namespace dawson
