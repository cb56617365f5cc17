#include "search/guided/printed_proof.hpp"

#include <algorithm>

namespace dawson {

std::optional<MateOracle::Attack> PrintedProof::next_attack(const mailbox::State& state,
                                                            int turns) {
    constexpr std::uint64_t unmarked_attacks = 50'000;
    if (attacks_ == 0) last_node_ = 2 * wins_.counter.nodes() + 4'000'000;
    moves_.clear();
    movegen_.add_legal(state, moves_);
    wins_.counter.count(moves_.size());
    for (const mailbox::Move move : moves_) {
        const Key key = movegen_.key_after(state, move);
        wins_.table.prefetch(key);
        shown_.prefetch(key);
    }
    std::optional<Choice> choice;
    if (attacks_ >= unmarked_attacks) choice = repeated(state, turns);
    const bool is_repeated = choice.has_value();
    if (!is_repeated) {
        choice = shortest(state, turns);
        if (!choice) return std::nullopt;
        if (const int length = shorten(state, choice->rest + 1); length <= choice->rest)
            choice = shortest(state, length).value_or(*choice);
        if (choice->rest > 0)
            shown_.store(movegen_.key_after(state, choice->move), choice->rest, choice->rest);
    }
    ++attacks_;
    return MateOracle::Attack{Square{choice->move.from}, Square{choice->move.to}, choice->rest + 1,
                              is_repeated};
}

std::optional<PrintedProof::Choice> PrintedProof::repeated(const mailbox::State& state,
                                                           int turns) const {
    for (const mailbox::Move move : moves_) {
        const std::optional<std::uint32_t> rest = shown_.find(movegen_.key_after(state, move));
        if (rest && static_cast<int>(*rest) < turns) return Choice{move, static_cast<int>(*rest)};
    }
    return std::nullopt;
}

std::optional<PrintedProof::Choice> PrintedProof::shortest(const mailbox::State& state,
                                                           int turns) const {
    std::optional<Choice> best;
    for (auto move = moves_.begin(); move != moves_.end() && turns > 0; ++move) {
        const std::optional<int> rest = wins_.known_at_all(movegen_.after(state, *move), turns - 1);
        if (!rest) continue;
        best = {*move, *rest};
        turns = *rest;
    }
    return best;
}

int PrintedProof::shorten(const mailbox::State& state, int length) {
    if (length <= 2 || wins_.counter.nodes() > last_node_ || wins_.endings.find(state).is_listed ||
        !shortened_.insert(state.key.low).second) {
        return length;
    }
    engine_.leave_all();
    while (length > 1) {
        const std::uint64_t nodes = std::min<std::uint64_t>(16ULL << std::min(length, 16), 30'000);
        std::optional<int> shorter = wins_.search_checks(state, length - 1, 16 + nodes / 32);
        if (!shorter) {
            const AlphaBeta::Verdict verdict = engine_.think(state, {length - 1, nodes});
            if (verdict.score != AlphaBeta::won) break;
            shorter = verdict.turns;
        }
        length = *shorter;
    }
    return length;
}

}  // namespace dawson
