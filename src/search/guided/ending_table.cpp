#include "search/guided/ending_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace dawson {
namespace {

using mailbox::Mask128;

constexpr std::size_t squares_per_entry = EndingIndex::captured + 1;
constexpr int last_round = 254;

/// Those of the free man's squares with which a capture passes just so many hurdles.
Mask128 letting_pass(Mask128 squares, Mask128 passed, Mask128 occupied, int hurdles) {
    const int missing = hurdles - (passed & occupied).count();
    return missing == 0 ? squares - passed : missing == 1 ? squares & passed : Mask128{};
}

}  // namespace

template <class Visit>
std::uint64_t EndingTable::Entries::drain(const Visit& visit) {
    std::uint64_t count = 0;
    for (std::size_t word = 0; word < words_.size(); ++word) {
        for (std::uint64_t bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1) {
            visit(static_cast<int>(64 * word) + std::countr_zero(bits));
            ++count;
        }
    }
    return count;
}

EndingTable::EndingTable(const mailbox::Tables& tables, const EndingIndex::Ending& ending)
    : tables_(tables),
      index_(tables, ending),
      attacker_(ending.attacker),
      won_(index_.size()),
      lost_(won_.size()),
      doubted_(won_.size()),
      rounds_(won_.size() * squares_per_entry),
      stale_attacks_(index_.size()),
      stale_defences_(index_.size()) {
    for (int entry = 0; entry < index_.size(); ++entry) {
        const Men men = index_.men_of(entry);
        if (men.free.empty()) continue;
        won_[entry] = in_check(men, opponent(attacker_));
        doubted_[entry] = men.free;
        stale_defences_.add(entry);
    }
}

void EndingTable::finish(NodeCounter& counter) {
    while (has_grown_ && round_ < last_round) {
        ++round_;
        has_grown_ = false;
        std::uint64_t visits = stale_attacks_.drain([&](int entry) { update_attacker(entry); });
        visits += stale_defences_.drain([&](int entry) { update_defender(entry); });
        counter.count(visits / 2);
    }
    lost_ = std::vector<Mask128>();
    doubted_ = std::vector<Mask128>();
}

std::size_t EndingTable::bytes() const {
    return rounds_.size() + (won_.size() + lost_.size() + doubted_.size()) * sizeof(Mask128);
}

/// A man of the free man's kind may be that one, or one of a group.
EndingTable::Result EndingTable::find(const mailbox::State& state) const {
    Result result;
    for (const int square : state.men[attacker_] | Mask128::of(EndingIndex::captured)) {
        if (square != EndingIndex::captured && state.cells[square] != index_.free_man()) continue;
        const std::optional<int> entry = index_.entry_of(state, square);
        if (!entry) continue;
        result.is_listed = true;
        const int round = state.turn == attacker_ ? (won_[*entry].has(square) ? round_ : 0)
                                                  : rounds_[*entry * squares_per_entry + square];
        if (round != 0) result.length = std::min(result.length.value_or(round), round - 1);
    }
    return result;
}

void EndingTable::update_attacker(int entry) {
    const Men men = index_.men_of(entry);
    const Side defender = opponent(attacker_);
    const Mask128 captured = Mask128::of(EndingIndex::captured);
    const Mask128 open = men.free - won_[entry];
    if (open.empty()) return;
    Mask128 found = with_move(men, attacker_, open,
                              [&](int next, Mask128 squares) { return squares & lost_[next]; });
    found |= reaching(open - found - captured, lost_[entry] - captured, men.occupied, 0);
    Mask128 prey;
    for (const int square : men.sides[defender] - Mask128::of(men.kings[defender])) {
        if (lost_[entry + index_.removal(men, defender, square)].has(square))
            prey |= Mask128::of(square);
    }
    found |= reaching(open - found - captured, prey, men.occupied,
                      tables_.pieces[index_.free_man()].hurdles);
    if (found.empty()) return;
    won_[entry] |= found;
    const bool may_be_taken = found.has(EndingIndex::captured);
    for_each_predecessor(men, defender, [&](int before, int to) {
        doubted_[before] |= may_be_taken ? found | Mask128::of(to) : found;
        stale_defences_.add(before);
    });
}

void EndingTable::update_defender(int entry) {
    const Men men = index_.men_of(entry);
    const Side defender = opponent(attacker_);
    Mask128 lost = (std::exchange(doubted_[entry], {}) & men.free) - lost_[entry];
    lost -=
        with_move(men, defender, lost, [&](int next, Mask128 open) { return open - won_[next]; });
    if (!lost.empty()) lost -= in_check(men, attacker_);
    if (lost.empty()) return;
    has_grown_ = true;
    lost_[entry] |= lost;
    for (const int square : lost)
        rounds_[entry * squares_per_entry + square] = static_cast<std::uint8_t>(round_);
    for_each_predecessor(men, attacker_,
                         [&](int before, int /*to*/) { stale_attacks_.add(before); });
    // The free man may have moved, or captured.
    stale_attacks_.add(entry);
    for (const EndingIndex::Group& victims : index_.groups(defender)) {
        const EndingIndex::Placement& placement = *men.placements[victims.place];
        for (const int square : placement.vacancies& lost)
            stale_attacks_.add(entry + placement.toggle[square] * victims.stride);
    }
}

/// With the square of each last move of the side's groups, even if that may be blocked.
template <class Visit>
void EndingTable::for_each_predecessor(const Men& men, Side mover, const Visit& visit) const {
    Mask128 vacancies;
    for (const EndingIndex::Group& victims : index_.groups(opponent(mover)))
        vacancies |= men.placements[victims.place]->vacancies;
    for (const EndingIndex::Group& group : index_.groups(mover)) {
        for (const EndingIndex::Step& step : men.placements[group.place]->last_steps) {
            if (men.occupied.has(step.from)) continue;
            const int before = men.entry - step.change;
            visit(before, step.to);
            if (!vacancies.has(step.to)) continue;
            for (const EndingIndex::Group& victims : index_.groups(opponent(mover))) {
                const int change = men.placements[victims.place]->toggle[step.to];
                if (change != 0) visit(before + change * victims.stride, step.to);
            }
        }
    }
}

/// Those of the open squares with which one of the side's groups has a move that passes the test.
/// That gets the next entry and some squares, and returns those that pass.
template <class Test>
Mask128 EndingTable::with_move(const Men& men, Side side, Mask128 open, const Test& test) const {
    const Side enemy = opponent(side);
    const Mask128 prey = men.sides[enemy] - Mask128::of(men.kings[enemy]);
    Mask128 left = open;
    for (const EndingIndex::Group& group : index_.groups(side)) {
        for (const EndingIndex::Step& step : men.placements[group.place]->steps) {
            if (left.empty()) return open;
            const int next = men.entry + step.change;
            const Mask128 blockers = step.way & men.occupied;
            if (blockers.empty()) {
                left -= test(next, left - step.way);
            } else if (prey.has(step.to)) {
                left -= test(next + index_.removal(men, enemy, step.to),
                             letting_pass(left, step.way - Mask128::of(step.to), men.occupied,
                                          group.hurdles));
            }
            if (side != attacker_ && left.has(step.to) && blockers.count() == group.hurdles &&
                !test(next, Mask128::of(EndingIndex::captured)).empty()) {
                left -= Mask128::of(step.to);
            }
        }
    }
    return open - left;
}

/// Kings that may not face each other are both in check if they do.
Mask128 EndingTable::in_check(const Men& men, Side side) const {
    const int king = men.kings[side];
    const int other = men.kings[opponent(side)];
    Mask128 found;
    if (!tables_.kings_may_face && tables_.files[king].has(other))
        found = letting_pass(men.free, tables_.passed[king][other], men.occupied, 0);
    for (const EndingIndex::Group& group : index_.groups(opponent(side))) {
        for (const int from :
             men.placements[group.place]->squares& tables_.pieces[group.piece].sources[king]) {
            found |=
                letting_pass(men.free, tables_.passed[king][from], men.occupied, group.hurdles);
        }
    }
    if (side == attacker_) return found;
    return found | reaching(men.free - Mask128::of(EndingIndex::captured), Mask128::of(king),
                            men.occupied, tables_.pieces[index_.free_man()].hurdles);
}

/// Those of the open squares from which the free man gets to a goal over so many hurdles.
Mask128 EndingTable::reaching(Mask128 open, Mask128 goals, Mask128 occupied, int hurdles) const {
    const mailbox::PieceTable& piece = tables_.pieces[index_.free_man()];
    Mask128 found;
    const auto try_move = [&](int from, int to) {
        if ((tables_.passed[to][from] & occupied).count() == hurdles) found |= Mask128::of(from);
        return found.has(from);
    };
    if (goals.count() < open.count()) {
        for (const int to : goals) {
            for (const int from : (piece.sources[to] & open) - found) try_move(from, to);
        }
        return found;
    }
    for (const int from : open) {
        for (const int to : piece.reach[from] & goals) {
            if (try_move(from, to)) break;
        }
    }
    return found;
}

}  // namespace dawson
