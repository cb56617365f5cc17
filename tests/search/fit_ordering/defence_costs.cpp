#include "defence_costs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <utility>

#include "bitboard/bitboard_game.hpp"
#include "positions.hpp"
#include "search/and_or/and_or_search.hpp"
#include "search/ordering/defence_features.hpp"
#include "search/ordering/hidden_sums.hpp"

namespace dawson::fit {
namespace {

using namespace bits;

/// How the defences of one form of play are sampled.
struct Sampling {
    AndOrSpec::Form form;
    const OrderingNetwork& network;
    std::size_t kept;                             ///< Positions of each level.
    std::array<std::size_t, 8> measured_eighths;  ///< Of a position, by the turns left.
    int bits_per_turn;  ///< By how much the nodes that a defence may take grow.
};

class DefenceSampler {
public:
    DefenceSampler(const Sampling& sampling, std::ostream& output)
        : sampling_(sampling), output_(output) {}

    /// Each level keeps a few positions, drawn from all attacks after those of the last. So a wide
    /// line is met as often as the search meets it.
    void sample(const KnownMate& mate) {
        const std::array<std::size_t, 8>& measured_eighths = sampling_.measured_eighths;
        problem_ = mate.start.key().low % 1'000'000'000;
        random_.seed(problem_);
        search_ = make_and_or_search(game_, table_, counter_);
        std::vector<BitPosition> level{mate.start};
        for (int turns = std::min(mate.turns, 11) - 1; turns >= 2; --turns) {
            const std::vector<BitPosition> attacked = after_attacks(level);
            const std::size_t measured = turns < std::ssize(measured_eighths)
                                             ? (measured_eighths[turns] + random_() % 8) / 8
                                             : 0;
            level.clear();
            for (std::size_t index = 0;
                 index < std::min(attacked.size(), std::max(sampling_.kept, measured)); ++index) {
                const std::vector<BitMove> defences = ranked_defences(attacked[index], turns);
                if (index < measured && defences.size() > 1)
                    measure(attacked[index], turns, defences);
                if (index >= sampling_.kept) continue;
                const auto holds = std::ranges::find_if(defences, [&](BitMove move) {
                    return !loses(movegen_.play(attacked[index], move), std::min(turns, 3));
                });
                if (holds != defences.end())
                    level.push_back(movegen_.play(attacked[index], *holds));
            }
        }
    }

private:
    std::vector<BitPosition> after_attacks(const std::vector<BitPosition>& positions) {
        std::vector<BitPosition> found;
        for (const BitPosition& position : positions) {
            const LegalMoves moves(movegen_, position);
            for (std::size_t index = 0; index < moves.size(); ++index)
                found.push_back(movegen_.play(position, moves[index]));
        }
        std::ranges::shuffle(found, random_);
        return found;
    }

    [[nodiscard]] std::vector<BitMove> ranked_defences(const BitPosition& position,
                                                       int turns) const {
        const DefenceFeatures features(movegen_, distances_, position);
        const LegalMoves moves(movegen_, position);
        std::multimap<int, BitMove, std::greater<>> scored;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (sampling_.form == AndOrSpec::Form::self &&
                movegen_.is_mate(movegen_.play(position, moves[index])))
                continue;
            HiddenSums sums(sampling_.network);
            features.describe_position(turns, sums);
            features.describe(moves[index], sums);
            scored.emplace(sums.score(), moves[index]);
        }
        std::vector<BitMove> ranked;
        for (const auto& [score, move] : scored) ranked.push_back(move);
        return ranked;
    }

    bool loses(const BitPosition& position, int turns) {
        game_.set_legal(position);
        return search_->attacker_wins({sampling_.form, {GoalType::mate}}, turns);
    }

    /// The best five, and about two of the rest. One that is far dearer than the best is cut off.
    void measure(const BitPosition& position, int turns, const std::vector<BitMove>& defences) {
        constexpr std::size_t best_ranked = 5;
        std::uint64_t least = std::uint64_t{20} << sampling_.bits_per_turn * turns;
        bool is_refuted = false;
        std::ostringstream line;
        for (std::size_t index = 0; index < defences.size(); ++index) {
            if (index >= 3 && !is_refuted) return;
            if (index >= best_ranked && random_() % defences.size() >= 3) continue;
            table_.renew();
            const std::uint64_t before = counter_.nodes();
            std::optional<bool> is_lost;
            try {
                const NodeCounter::ScopedLimit limit(counter_, 3 * least + 500);
                is_lost = loses(movegen_.play(position, defences[index]), turns);
            } catch (const Stopped&) {
                is_lost.reset();
            }
            const std::uint64_t nodes = counter_.nodes() - before;
            if (is_lost == false) {
                least = std::min(least, nodes);
                is_refuted = true;
            }
            line << ' ' << defences[index].packed() << ' ' << nodes << ' ' << (is_lost == true);
        }
        if (!is_refuted) return;
        output_ << problem_ << ' ' << turns << ' ' << (position.turn == Side::white);
        for (const Bitboard squares : {position.pawns(), position.knights(), position.diagonals(),
                                       position.straights(), position.ours, position.theirs}) {
            output_ << ' ' << squares;
        }
        output_ << line.str() << '\n' << std::flush;
    }

    Sampling sampling_;
    std::ostream& output_;
    std::shared_ptr<const BitRules> rules_ = orthodox_rules();
    OrthodoxMoveGen movegen_{*rules_, {}};
    BoardDistances<Bitboard> distances_{movegen_};
    BitboardGame game_{rules_};
    TranspositionTable table_{std::size_t{1} << 21};
    NodeCounter counter_;
    std::unique_ptr<AndOrSearch> search_;
    std::mt19937_64 random_;
    std::uint64_t problem_ = 0;
};

/// A defence that loses costs its own nodes, and then those of another.
SampleGroup read_group(const OrthodoxMoveGen& movegen, const BoardDistances<Bitboard>& distances,
                       std::istream& words, int turns) {
    constexpr float nodes_before = 4;
    BitPosition position;
    bool is_white = false;
    words >> is_white;
    for (int plane = 0; plane < orthodox_planes; ++plane) words >> position.planes[plane];
    words >> position.ours >> position.theirs;
    position.turn = is_white ? Side::white : Side::black;
    position.royals = position.kings();
    const DefenceFeatures features(movegen, distances, position);
    SampleGroup group;
    float least = 1e9F;
    Sample sample;
    for (std::uint32_t move = 0; words >> move >> sample.cost >> sample.wins; sample = {}) {
        features.describe_position(turns, sample);
        features.describe(std::bit_cast<BitMove>(move), sample);
        sample.cost += nodes_before;
        if (!sample.wins) least = std::min(least, sample.cost);
        group.push_back(sample);
    }
    for (Sample& defence : group) defence.cost += defence.wins ? 1.5F * least : 0;
    return group;
}

}  // namespace

void measure_defences(const std::vector<KnownMate>& mates, std::ostream& output) {
    DefenceSampler sampler(
        {AndOrSpec::Form::direct, defence_odds, 16, {0, 0, 32, 96, 56, 28, 10, 2}, 2}, output);
    for (const KnownMate& mate : mates) {
        if (mate.turns >= 7 && count(mate.start.occupied()) > 5) sampler.sample(mate);
    }
}

void measure_self_defences(std::istream& input, std::ostream& output) {
    DefenceSampler sampler(
        {AndOrSpec::Form::self, self_defence_odds, 48, {0, 0, 800, 960, 240, 36, 4, 0}, 3}, output);
    int problems = 0;
    for (std::string line; std::getline(input, line);)
        sampler.sample(
            {position_of(line.substr(0, line.find(' ')), Side::white), 7 + problems++ % 3});
}

std::vector<SampleGroup> read_defences(std::istream& input) {
    const std::shared_ptr<const BitRules> rules = orthodox_rules();
    const OrthodoxMoveGen movegen(*rules, {});
    const BoardDistances<Bitboard> distances(movegen);
    std::map<std::pair<std::uint64_t, int>, std::vector<SampleGroup>> by_problem;
    for (std::string line; std::getline(input, line);) {
        std::istringstream words(line);
        std::uint64_t problem = 0;
        int turns = 0;
        words >> problem >> turns;
        by_problem[{problem, turns}].push_back(read_group(movegen, distances, words, turns));
    }
    const auto least = [](const SampleGroup& group) {
        return std::ranges::min(group, {}, &Sample::cost).cost;
    };
    std::vector<SampleGroup> groups;
    for (auto& [problem, alike] : by_problem) {
        float mean = 0;
        for (const SampleGroup& group : alike)
            mean += least(group) / static_cast<float>(alike.size());
        for (SampleGroup& group : alike) {
            const float scale = std::sqrt(std::sqrt(least(group) * mean) * mean);
            for (Sample& sample : group) sample.cost /= scale;
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

}  // namespace dawson::fit
