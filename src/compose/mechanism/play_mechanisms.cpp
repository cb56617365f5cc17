// Mechanisms that are a pattern of moves. Each has a graded cost that says how far the play of a
// diagram is from the pattern, and simulated annealing moves a few men about to lower it.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "compose/mechanism/mechanism.hpp"

namespace dawson {
namespace {

/// What a diagram has of a pattern.
struct PatternMatch {
    int cost = no_bound;
    bool is_whole = false;  ///< Every move of the pattern is there, so that flaws can be mended.
    std::vector<SchemeLine> lines;
};

struct PatternSearch {
    int steps = 0;
    int temperature = 0;
    int cost_per_man = 0;
    bool is_post_key = false;
    std::size_t most_men = 16;
};

/// The men that move or are taken belong to the scheme, and so does the king that is mated.
Mechanism as_mechanism(const Arrangement& men, std::vector<SchemeLine> lines, bool is_post_key,
                       const PreparedSpec& prepared) {
    Mechanism made{{{}, std::move(lines), prepared.spec.solutions, {}, is_post_key}};
    for (const PlacedMan& placed : men) {
        bool is_needed =
            placed.man.kind() == Kind::king && (placed.man.belongs_to(Side::black) ||
                                                prepared.frame.stipulation.ending == Ending::self);
        for (const SchemeLine& line : made.scheme.lines) {
            for (const SchemeMove& move : line.moves)
                is_needed = is_needed || move.from == placed.square || move.to == placed.square;
        }
        (is_needed ? made.scheme.men : made.added).push_back(placed);
    }
    return made;
}

/// `match` judges the game's diagram. It need give the lines only if the match is whole.
std::optional<Mechanism> find_pattern(CompletionTools& tools, const PatternSearch& search,
                                      FunctionRef<PatternMatch()> match) {
    const Side first = tools.plan.starts.front().mover;
    Mutator mutator(tools.prepared, tools.rng);
    Arrangement men;
    int cost = no_bound;
    Arrangement best_men;
    PatternMatch best;
    for (int step = 0; step < search.steps; ++step) {
        tools.tester.throw_if_stopped();
        Arrangement next = cost == no_bound ? mutator.random_arrangement() : men;
        if (next.size() < tools.prepared.kings.size() || !mutator.mutate(next)) continue;
        next.resize(std::min(next.size(), search.most_men));
        tools.game->set_men(next);
        if (!tools.game->start({}, search.is_post_key ? opponent(first) : first) ||
            tools.game->in_check())
            continue;
        ++tools.tester.tally[Soundness::unsolvable];
        PatternMatch found = match();
        const bool is_perfect = found.is_whole && found.cost == 0;
        found.cost += search.cost_per_man * static_cast<int>(next.size());
        if (found.cost > cost + tools.rng.allowance(search.temperature)) continue;
        men = std::move(next);
        cost = found.cost;
        if (found.is_whole && (is_perfect || found.cost < best.cost)) {
            best = std::move(found);
            best_men = men;
        }
        if (is_perfect) break;
    }
    if (!best.is_whole) return std::nullopt;
    return as_mechanism(best_men, std::move(best.lines), search.is_post_key, tools.prepared);
}

/// A defence that has one answer, which is no threat.
struct AnsweredDefence {
    SchemeMove defence;
    SchemeMove answer;
};

/// The play after a first move of a two-mover, or else the set play.
struct PhasePlay {
    SchemeMove first = SchemeMove::skip();
    int refutations = 0;
    std::vector<AnsweredDefence> variations;
};

/// The defender is to move. It gives up after more than `most_refutations`.
void add_variations(CandidateGame& game, const StipulationCursor& defence, int most_refutations,
                    PhasePlay& phase) {
    std::vector<SchemeMove> threats;
    game.play(SchemeMove::skip(), [&] {
        game.any_working_turn(defence.next(), [&] {
            threats.push_back(game.last_turn());
            return false;
        });
    });
    game.any_turn([&] {
        if (!game.works(defence)) return ++phase.refutations > most_refutations;
        int answers = 0;
        SchemeMove answer;
        game.any_working_turn(defence.next(), [&] {
            answer = game.last_turn();
            return ++answers > 1;
        });
        const auto is_it = [&](const SchemeMove& threat) { return threat.is_same(answer); };
        if (answers == 1 && std::ranges::none_of(threats, is_it))
            phase.variations.push_back({game.last_turn(), answer});
        return false;
    });
}

/// Two defences with other answers in each of several phases.
class ChangedPlay {
public:
    ChangedPlay(CompletionTools& tools, std::size_t wanted_phases)
        : game_(*tools.game),
          first_(tools.plan.spec.start(tools.plan.root)),
          wanted_(wanted_phases) {}

    PatternMatch match() {
        list_phases();
        std::vector<SchemeMove> defences;
        for (const PhasePlay& phase : phases_) {
            for (const AnsweredDefence& variation : phase.variations) {
                const auto is_it = [&](const SchemeMove& one) {
                    return one.is_same(variation.defence);
                };
                if (std::ranges::none_of(defences, is_it)) defences.push_back(variation.defence);
            }
        }
        // A defence that does not exist lets a lone one count.
        defences.push_back(SchemeMove::skip());
        Choice best{.cost = 2 * flaw_cost * static_cast<int>(wanted_ + 1)};
        for (std::size_t one = 0; one < defences.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const Choice choice = choose({defences[one], defences[other]});
                if (choice.cost < best.cost) best = choice;
            }
        }
        PatternMatch found{best.cost + cook_cost * std::clamp(keys_ - 1, 0, 6),
                           best.answers == 2 * wanted_};
        for (std::size_t row = 0; row < wanted_ && found.is_whole; ++row) {
            const SchemeMove& first = best.phases[row]->first;
            for (const AnsweredDefence* variation : best.variations[row])
                found.lines.push_back(
                    {{first, variation->defence, variation->answer}, row > 0 && !first.is_skip});
        }
        return found;
    }

private:
    static constexpr int most_refutations = 3;
    static constexpr int refutation_cost = 2 * flaw_cost / 5;
    static constexpr int cook_cost = flaw_cost / 4;
    static constexpr std::size_t most_phases = 3;

    /// The key's phase comes first. A variation is null if it is missing, or is not a new one.
    struct Choice {
        std::array<const PhasePlay*, most_phases> phases{};
        std::array<std::array<const AnsweredDefence*, 2>, most_phases> variations{};
        std::size_t answers = 0;
        int cost = 0;
    };

    void list_phases() {
        phases_.clear();
        keys_ = 0;
        PhasePlay set_play;
        game_.play(set_play.first,
                   [&] { add_variations(game_, first_.next(), no_bound, set_play); });
        // A short solution shows as a threat everywhere, and leaves no variations.
        phases_.push_back(std::move(set_play));
        game_.any_turn([&] {
            if (game_.in_check()) return false;
            PhasePlay phase{game_.last_turn()};
            add_variations(game_, first_.next(), most_refutations, phase);
            if (phase.refutations == 0) ++keys_;
            if (phase.refutations <= most_refutations && !phase.variations.empty())
                phases_.push_back(std::move(phase));
            return false;
        });
    }

    /// The man's square in the diagram, and the square of the answer.
    static std::pair<Square, Square> identity(const PhasePlay& phase,
                                              const AnsweredDefence& variation) {
        const SchemeMove& answer = variation.answer;
        return {answer.from == phase.first.to ? phase.first.from : answer.from, answer.to};
    }

    /// The choice with this phase in the next row.
    static Choice extended(Choice choice, std::size_t row, const PhasePlay& phase,
                           const std::array<SchemeMove, 2>& defences) {
        choice.phases[row] = &phase;
        if (!phase.first.is_skip)
            choice.cost += refutation_cost * std::abs(phase.refutations - (row == 0 ? 0 : 1));
        for (std::size_t column = 0; column < 2; ++column) {
            const auto found = std::ranges::find_if(
                phase.variations,
                [&](const AnsweredDefence& one) { return one.defence.is_same(defences[column]); });
            const auto repeats = [&](std::size_t at_row, std::size_t at_column) {
                const AnsweredDefence* other = choice.variations[at_row][at_column];
                return other != nullptr &&
                       identity(*choice.phases[at_row], *other) == identity(phase, *found);
            };
            bool is_new = found != phase.variations.end() && !repeats(row, 0);
            for (std::size_t earlier = 0; earlier < row && is_new; ++earlier)
                is_new = !repeats(earlier, column);
            if (is_new) choice.variations[row][column] = &*found;
            choice.answers += is_new ? 1 : 0;
            choice.cost += is_new ? 0 : flaw_cost;
        }
        return choice;
    }

    /// Greedily, one phase after another.
    [[nodiscard]] Choice choose(const std::array<SchemeMove, 2>& defences) const {
        Choice choice;
        for (std::size_t row = 0; row < wanted_; ++row) {
            Choice best = choice;
            best.cost += 2 * flaw_cost + refutation_cost;
            for (const PhasePlay& phase : phases_) {
                if ((row == 0 && phase.first.is_skip) ||
                    std::ranges::count(choice.phases, &phase) > 0)
                    continue;
                const Choice next = extended(choice, row, phase, defences);
                if (next.cost < best.cost) best = next;
            }
            choice = best;
        }
        return choice;
    }

    CandidateGame& game_;
    StipulationCursor first_;
    std::size_t wanted_;
    std::vector<PhasePlay> phases_;
    int keys_ = 0;
};

std::optional<Mechanism> make_changed_play(CompletionTools& tools, std::size_t phases) {
    ChangedPlay pattern(tools, phases);
    return find_pattern(tools, {.steps = 12'000, .temperature = 22, .cost_per_man = 6},
                        [&] { return pattern.match(); });
}

/// Two lines of a helpmate in two: the man that is taken in each mates in the other. Each side
/// moves one man twice, so that no line has a second move order.
class ZilahiPlay {
public:
    explicit ZilahiPlay(CompletionTools& tools)
        : game_(*tools.game), last_step_{tools.plan.root, 1, 1, 1} {}

    PatternMatch match() {
        endings_.clear();
        list_black_routes();
        for (const Route& route : routes_) {
            if (route.takes && is_only(route)) follow(route);
        }
        PatternMatch best{2 * lacking_cost};
        for (const NearMate& one : endings_) {
            best.cost = std::min(best.cost, one.cost() + lacking_cost);
            for (const NearMate& other : endings_) {
                const int cost = one.cost() + other.cost();
                if (other.taken != one.moves[1].from || one.taken != other.moves[1].from ||
                    cost >= best.cost)
                    continue;
                best = {cost};
                for (const NearMate* line : {&one, &other})
                    best.lines.push_back({{line->moves.begin(), line->moves.end()}});
            }
        }
        // Counting the cooks takes ten times as long, so it waits until both lines mate.
        const int cooks = best.cost == 0 ? std::max(count_mates(3, most_cooks) - 2, 0) : most_cooks;
        best.is_whole = cooks < most_cooks / 4;
        best.cost += static_cast<int>(cost_of_doubling * std::log2(1 + cooks));
        return best;
    }

private:
    static constexpr int most_cooks = 120;
    static constexpr int cost_of_doubling = flaw_cost / 4;
    static constexpr int most_replies = 5;
    static constexpr int lacking_cost = (most_replies + 2) * flaw_cost;

    /// Two moves of a black man, if White did not move between them.
    struct Route {
        SchemeMove first;
        SchemeMove second;
        bool takes = false;
    };

    /// Of the lines in which one white man is taken and another checks last, the nearest to a mate.
    struct NearMate {
        Square taken;
        int replies = 0;
        bool has_dual = false;
        std::array<SchemeMove, 4> moves;

        [[nodiscard]] int cost() const {
            return flaw_cost * replies + (has_dual ? flaw_cost / 2 : 0);
        }
    };

    /// Plays each move of the man on the square.
    void for_each_move(Square from, FunctionRef<void(const SchemeMove&)> visit) {
        game_.any_turn([&] {
            const SchemeMove move = game_.last_turn();
            if (from == no_square || move.from == from) visit(move);
            return false;
        });
    }

    void list_black_routes() {
        routes_.clear();
        for_each_move(no_square, [&](const SchemeMove& first) {
            game_.play(SchemeMove::skip(), [&] {
                for_each_move(first.to, [&](const SchemeMove& second) {
                    routes_.push_back({first, second, first.captures != second.captures});
                });
            });
        });
    }

    /// Whether the man has no other way to that square, so that the capture has a reason.
    [[nodiscard]] bool is_only(const Route& route) const {
        return std::ranges::count_if(routes_, [&](const Route& other) {
                   return other.first.from == route.first.from &&
                          other.second.to == route.second.to;
               }) == 1;
    }

    void follow(const Route& route) {
        const Square taken = route.first.captures == true ? route.first.to : route.second.to;
        game_.play(route.first, [&] {
            for_each_move(no_square, [&](const SchemeMove& white) {
                game_.play(route.second, [&] {
                    for_each_move(white.to, [&](const SchemeMove& last) {
                        if (game_.in_check())
                            note({taken,
                                  game_.count_turns(most_replies + 1),
                                  false,
                                  {route.first, white, route.second, last}});
                    });
                });
            });
        });
    }

    void note(const NearMate& found) {
        if (found.replies > most_replies) return;
        const auto known = std::ranges::find_if(endings_, [&](const NearMate& other) {
            return other.taken == found.taken && other.moves[1].from == found.moves[1].from;
        });
        if (known == endings_.end()) {
            endings_.push_back(found);
        } else if (found.replies < known->replies) {
            *known = found;
        } else if (found.replies == known->replies) {
            known->has_dual = true;
        }
    }

    /// The lines that mate after so many more turns and a last one. It may stop at `most`.
    int count_mates(int turns, int most) {
        int count = 0;
        if (turns == 0) game_.any_working_turn(last_step_, [&] { return ++count >= most; });
        if (turns > 0)
            game_.any_turn([&] { return (count += count_mates(turns - 1, most - count)) >= most; });
        return count;
    }

    CandidateGame& game_;
    StipulationCursor last_step_;
    std::vector<Route> routes_;
    std::vector<NearMate> endings_;
};

}  // namespace

std::optional<Mechanism> make_changed_mates(CompletionTools& tools, int /*amount*/) {
    return make_changed_play(tools, 2);
}

std::optional<Mechanism> make_zagoruiko(CompletionTools& tools, int /*amount*/) {
    return make_changed_play(tools, 3);
}

std::optional<Mechanism> make_variations(CompletionTools& tools, int amount) {
    const StipulationCursor defence = tools.plan.spec.start(tools.plan.root).next();
    const auto match = [&] {
        PhasePlay phase;
        add_variations(*tools.game, defence, no_bound, phase);
        PatternMatch found;
        for (const AnsweredDefence& variation : phase.variations) {
            const auto has_answer = [&](const SchemeLine& line) {
                return line.moves[1].is_same(variation.answer);
            };
            if (std::ssize(found.lines) < amount && std::ranges::none_of(found.lines, has_answer))
                found.lines.push_back({{variation.defence, variation.answer}});
        }
        // Until there is a variation, fewer refutations would only mean fewer black moves.
        const int refutations = found.lines.empty() ? 8 : std::min(phase.refutations, 8);
        const int lacking = amount - static_cast<int>(found.lines.size());
        found.cost = 3 * flaw_cost / 2 * lacking + flaw_cost / 3 * refutations;
        found.is_whole = lacking == 0;
        return found;
    };
    return find_pattern(
        tools, {.steps = 60'000, .temperature = 16, .cost_per_man = 4, .is_post_key = true}, match);
}

std::optional<Mechanism> make_zilahi(CompletionTools& tools, int /*amount*/) {
    ZilahiPlay pattern(tools);
    return find_pattern(tools,
                        {.steps = 12'000, .temperature = 32, .cost_per_man = 20, .most_men = 9},
                        [&] { return pattern.match(); });
}

}  // namespace dawson
