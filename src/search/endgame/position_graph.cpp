#include "search/endgame/position_graph.hpp"

#include <algorithm>
#include <utility>

namespace dawson {
namespace {

/// What a turn of the general game and its lookup cost.
constexpr std::uint64_t nodes_per_graph_turn = 10;

}  // namespace

PositionGraph::PositionGraph(const std::shared_ptr<const Rules>& rules, Objective objective,
                             const Key& name, Helpers helpers, EndgameResources& resources)
    : game_(rules),
      objective_(objective),
      name_(name),
      helpers_(std::move(helpers)),
      resources_(resources),
      registers_(static_cast<std::uint32_t>(game_.position().add_registers(0))) {
    Position& position = game_.position();
    for (const Square square : position.occupied().to_vector()) position.remove(square);
    while (!position.off_board().empty()) position.erase_off_board(0);
    for (std::uint32_t index = 0; index < registers_; ++index) position.set(Register{index}, 0);
    position.clear_journal();
    // One turn can try a great many moves.
    game_.set_stop_check([this] {
        constexpr std::uint64_t moves_between_polls = 128;
        resources_.counter->count(moves_between_polls);
        return false;
    });
}

std::size_t PositionGraph::bytes() const {
    // The slots count twice, for the moment at which they grow.
    return state_.keys.size() * (sizeof(Key) + sizeof(Length)) +
           2 * state_.slots.size() * sizeof(Index) +
           state_.open.size() * (sizeof(OpenNode) + sizeof(Index)) +
           state_.links.size() * sizeof(Link) + state_.waiting.size() * sizeof(std::uint64_t);
}

Key PositionGraph::key_for(const Position& position, Side attacker) const {
    const Key key = helpers_.shared_key ? helpers_.shared_key(position) : position.key();
    return attacker == Side::white ? key : Key{~key.low, key.high};
}

std::size_t PositionGraph::slot_of(const Key& key) const {
    const std::size_t mask = state_.slots.size() - 1;
    std::size_t slot = key.low & mask;
    while (state_.slots[slot] != no_index && !(state_.keys[state_.slots[slot]] == key))
        slot = (slot + 1) & mask;
    return slot;
}

bool PositionGraph::contains(const Position& position, Side attacker) const {
    return state_.slots[slot_of(key_for(position, attacker))] != no_index;
}

/// Adds the position if it is new.
PositionGraph::Index PositionGraph::index_of(const Position& position, Side attacker) {
    const Key key = key_for(position, attacker);
    Index& slot = state_.slots[slot_of(key)];
    if (slot != no_index) return slot;
    const auto index = slot = static_cast<Index>(state_.keys.size());
    const bool attacks = position.turn() == attacker;
    state_.keys.push_back(key);
    state_.lengths.push_back(attacks ? never_won : 0);
    state_.open.push_back({.attacks = attacks});
    encode(position);
    if (2 * state_.keys.size() > state_.slots.size()) {
        state_.slots.assign(2 * state_.slots.size(), no_index);
        for (Index known = 0; known <= index; ++known) {
            resources_.counter->count();
            state_.slots[slot_of(state_.keys[known])] = known;
        }
    }
    return index;
}

/// Pairs of words. The men, the registers and the men off the board each end in `no_square`.
void PositionGraph::encode(const Position& position) {
    const auto add = [&](std::uint64_t first, std::uint64_t second) {
        state_.waiting.push_back(first);
        state_.waiting.push_back(second);
    };
    const EnPassant& right = position.en_passant();
    add(std::uint64_t{right.pawn} << 32 | static_cast<unsigned>(position.turn()),
        std::uint64_t{right.first} << 32 | right.last);
    position.occupied().for_each([&](Square square) { add(square, position.at(square).packed()); });
    state_.waiting.push_back(no_square);
    for (std::uint32_t index = 0; index < registers_; ++index) {
        if (const std::uint64_t value = position.get(Register{index})) add(index, value);
    }
    state_.waiting.push_back(no_square);
    // A man off the board may have no square.
    for (const PlacedMan& held : position.off_board())
        add(std::uint64_t{1} << 32 | held.square, held.man.packed());
    state_.waiting.push_back(no_square);
}

void PositionGraph::decode_next() {
    const auto take = [&] {
        const std::uint64_t word = state_.waiting.front();
        state_.waiting.pop_front();
        return word;
    };
    const auto square_in = [](std::uint64_t word) { return static_cast<Square>(word & no_square); };
    Position& position = game_.position();
    const std::uint64_t head = take();
    const std::uint64_t passed = take();
    position.set_turn(static_cast<Side>(head & 1));
    position.set_en_passant({square_in(head >> 32), square_in(passed >> 32), square_in(passed)});
    for (std::uint64_t word = take(); word != no_square; word = take())
        position.add(square_in(word), Man::unpacked(take()));
    for (std::uint64_t word = take(); word != no_square; word = take())
        position.set(static_cast<Register>(word), take());
    for (std::uint64_t word = take(); word != no_square; word = take())
        position.push_off_board({square_in(word), Man::unpacked(take())});
    position.update_key();
}

int PositionGraph::length(const Position& position, Side attacker) try {
    const Index index = index_of(position, attacker);
    if (index >= state_.first_open) {
        play_out(key_for(position, attacker), attacker);
        work_backwards();
    }
    return state_.lengths[index] == never_won ? never : state_.lengths[index];
} catch (...) {
    state_ = {};
    throw;
}

void PositionGraph::play_out(const Key& start, Side attacker) {
    const auto state = [&](Archive& saved) { archive(saved); };
    // Only the first question is saved, since later ones depend on what came before.
    const bool is_saved = state_.first_open == 0;
    ProgressFile progress(resources_.cache, name_ ^ start);
    if (is_saved) progress.resume(*resources_.counter, state);
    while (state_.next_waiting < state_.keys.size()) {
        constexpr std::size_t most_links = no_index / 2;
        if (bytes() > helpers_.most_bytes() || state_.links.size() > most_links)
            throw EndingTooLarge("the positions that can arise need a larger --hash");
        expand(state_.next_waiting++, attacker);
        constexpr Index positions_between_saves = 1024;
        if (is_saved && state_.next_waiting % positions_between_saves == 0)
            progress.save_if_due(*resources_.counter, state);
    }
    progress.discard();
}

/// Of the game's position, if play ends there whatever turns it has.
std::optional<PositionGraph::Length> PositionGraph::length_at_end(Side attacker) {
    if (objective_ == Objective::win) {
        const GameResult result = game_.result();
        if (result == GameResult::open) return std::nullopt;
        return result == win_for(attacker) ? 0 : never_won;
    }
    const bool is_judged = (game_.turn() == attacker) == is_self_play(objective_);
    if (is_judged && (needs_check(objective_) ? game_.is_mate() : game_.is_stalemate())) return 0;
    return std::nullopt;
}

void PositionGraph::expand(Index index, Side attacker) {
    const ScopedUndo undo_scope(game_.position());
    decode_next();
    Length& best = state_.lengths[index];
    if (const std::optional<Length> ended = length_at_end(attacker)) {
        best = *ended;
        return;
    }
    OpenNode& node = state_.open[index - state_.first_open];
    const auto offer = [&](int after) {
        after = std::min<int>(after, never_won);
        best = node.attacks ? std::min<int>(best, after + 1) : std::max<int>(best, after);
    };
    bool has_turn = false;
    game_.any_turn([&] {
        has_turn = true;
        resources_.counter->count(nodes_per_graph_turn);
        if (helpers_.known_length) {
            if (const std::optional<int> known =
                    helpers_.known_length(game_.position(), attacker)) {
                offer(*known);
                return !node.attacks && best == never_won;
            }
        }
        const Index next = index_of(game_.position(), attacker);
        if (next < state_.first_open) {
            offer(state_.lengths[next]);
            return false;
        }
        Index& first_link = state_.open[next - state_.first_open].first_link;
        state_.links.push_back({index - state_.first_open, first_link});
        first_link = static_cast<Index>(state_.links.size() - 1);
        ++node.open_turns;
        return false;
    });
    if (!has_turn) best = never_won;
}

/// A node is queued at each length that it gets, and counts only at the last.
void PositionGraph::work_backwards() {
    const Index first = state_.first_open;
    std::vector<std::vector<Index>> by_length;
    const auto enqueue = [&](Index node, std::size_t turns) {
        if (turns >= never_won - 1U) throw EndingTooLarge("its wins are too long to count");
        if (turns >= by_length.size()) by_length.resize(turns + 1);
        by_length[turns].push_back(node);
        state_.lengths[first + node] = static_cast<Length>(turns);
    };
    const auto retract = [&](Index source, Length after) {
        OpenNode& node = state_.open[source];
        const Length best = state_.lengths[first + source];
        if (node.attacks ? after + 1 < best : --node.open_turns == 0 && best != never_won)
            enqueue(source, node.attacks ? after + 1 : std::max(best, after));
    };
    for (Index node = 0; node < state_.open.size(); ++node) {
        const Length best = state_.lengths[first + node];
        if (best != never_won && (state_.open[node].attacks || state_.open[node].open_turns == 0))
            enqueue(node, best);
    }
    for (std::size_t turns = 0; turns < by_length.size(); ++turns) {
        while (!by_length[turns].empty()) {
            const Index node = by_length[turns].back();
            by_length[turns].pop_back();
            for (Index link = std::exchange(state_.open[node].first_link, no_index);
                 link != no_index; link = state_.links[link].next) {
                resources_.counter->count();
                retract(state_.links[link].source, static_cast<Length>(turns));
            }
        }
    }
    for (Index node = 0; node < state_.open.size(); ++node) {
        if (!state_.open[node].attacks && state_.open[node].open_turns > 0)
            state_.lengths[first + node] = never_won;
    }
    state_.first_open = state_.next_waiting;
    state_.open.clear();
    state_.links.clear();
}

void PositionGraph::archive(Archive& archive) {
    archive.values(state_.keys);
    archive.values(state_.lengths);
    archive.values(state_.slots);
    archive.value(state_.next_waiting);
    archive.values(state_.open);
    archive.values(state_.links);
    archive.values(state_.waiting);
}

}  // namespace dawson
