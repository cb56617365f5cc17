#include "search/guided/ending_index.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace dawson {
namespace {

using mailbox::Mask128;

bool is_fixed(const mailbox::Tables& tables, const EndingIndex::Ending& ending, int square) {
    return !ending.guards_move && ending.start.men[ending.attacker].has(square) &&
           tables.pieces[ending.start.cells[square]].only_guards;
}

Mask128 range_of(const mailbox::Tables& tables, const EndingIndex::Ending& ending, int square) {
    return is_fixed(tables, ending, square)
               ? Mask128::of(square)
               : tables.pieces[ending.start.cells[square]].range[square];
}

int free_square_of(const mailbox::Tables& tables, const EndingIndex::Ending& ending) {
    int best = mailbox::nowhere;
    int most = 0;
    for (const int square :
         ending.start.men[ending.attacker] - Mask128::of(ending.start.kings[ending.attacker])) {
        const int count = tables.pieces[ending.start.cells[square]].range[square].count();
        if (count > most) best = square;
        most = std::max(most, count);
    }
    return best;
}

/// By piece, the squares of all men but the free one.
std::array<Mask128, mailbox::most_pieces> grouped_men(const mailbox::State& state,
                                                      int free_square) {
    std::array<Mask128, mailbox::most_pieces> men;
    for (const int square : state.occupied() - Mask128::of(free_square))
        men[state.cells[square]] |= Mask128::of(square);
    return men;
}

/// All that moves and captures make of the start, after the empty one. Changes count placements.
std::vector<EndingIndex::Placement> placements_from(const mailbox::Tables& tables,
                                                    mailbox::Piece piece, Mask128 start,
                                                    bool moves) {
    std::vector<EndingIndex::Placement> all;
    std::map<std::pair<std::uint64_t, std::uint64_t>, int> numbers;
    const auto number_of = [&](Mask128 squares) {
        const auto [known, is_new] =
            numbers.try_emplace({squares.low, squares.high}, static_cast<int>(all.size()));
        if (is_new) all.emplace_back().squares = squares;
        return known->second;
    };
    number_of({});
    for (int number = number_of(start); number < std::ssize(all); ++number) {
        const Mask128 squares = all[number].squares;
        for (const int from : squares) {
            const Mask128 others = squares - Mask128::of(from);
            const int fewer = number_of(others);
            all[number].toggle[from] = fewer - number;
            all[fewer].toggle[from] = number - fewer;
            all[fewer].vacancies |= Mask128::of(from);
            for (const int to : moves ? tables.pieces[piece].reach[from] - squares : Mask128{}) {
                const int next = number_of(others | Mask128::of(to));
                const EndingIndex::Step step{tables.passed[to][from] | Mask128::of(to),
                                             next - number, static_cast<std::uint8_t>(from),
                                             static_cast<std::uint8_t>(to)};
                all[number].steps.push_back(step);
                all[next].last_steps.push_back(step);
            }
        }
    }
    return all;
}

}  // namespace

EndingIndex::EndingIndex(const mailbox::Tables& tables, const Ending& ending)
    : attacker_(ending.attacker) {
    const mailbox::State& start = ending.start;
    const int free_square = free_square_of(tables, ending);
    free_man_ = start.cells[free_square];
    free_squares_ = tables.pieces[free_man_].range[free_square] | Mask128::of(captured);
    const auto men = grouped_men(start, free_square);
    std::size_t place = 0;
    // The defender has most of the moves, so its digits come first, and its entries lie close.
    for (const Side side : {opponent(attacker_), attacker_}) {
        for (int number = 1; 2 * number < mailbox::most_pieces; ++number) {
            const mailbox::Piece piece = mailbox::piece_of(number, side);
            if (men[piece].empty()) continue;
            Group group{
                piece,
                tables.pieces[piece].hurdles,
                size_,
                number == 1 ? 1 : 0,
                0,
                place++,
                placements_from(tables, piece, men[piece], !is_fixed(tables, ending, *men[piece]))};
            group.count = static_cast<int>(group.placements.size()) - group.first;
            for (Placement& placement : group.placements) {
                for (Step& step : placement.steps) step.change *= size_;
                for (Step& step : placement.last_steps) step.change *= size_;
            }
            size_ *= group.count;
            groups_[side].push_back(std::move(group));
        }
        for (const Group& group : groups_[side]) group_of_[group.piece] = &group;
    }
}

double EndingIndex::estimate(const mailbox::Tables& tables, const Ending& ending) {
    double size = 1;
    for (const Mask128 men : grouped_men(ending.start, free_square_of(tables, ending))) {
        Mask128 range;
        double apart = 1;
        for (const int square : men) {
            range |= range_of(tables, ending, square);
            apart *= range_of(tables, ending, square).count() + 1;
        }
        double subsets = 1;
        double of_one_size = 1;
        for (int count = 0; count < men.count(); ++count) {
            of_one_size = of_one_size * (range.count() - count) / (count + 1);
            subsets += of_one_size;
        }
        const bool is_king =
            men.has(ending.start.kings[Side::white]) || men.has(ending.start.kings[Side::black]);
        size *= std::min(apart, subsets) - (is_king ? 1 : 0);
    }
    return size;
}

EndingIndex::Men EndingIndex::men_of(int entry) const {
    Men men;
    men.entry = entry;
    Mask128 shared;
    auto digits = static_cast<unsigned>(entry);
    for (const Side side : {opponent(attacker_), attacker_}) {
        for (const Group& group : groups_[side]) {
            const auto count = static_cast<unsigned>(group.count);
            const Placement& placement = group.placements[digits % count + group.first];
            digits /= count;
            men.placements[group.place] = &placement;
            men.sides[side] |= placement.squares;
            shared |= men.occupied & placement.squares;
            men.occupied |= placement.squares;
        }
        men.kings[side] = *men.placements[groups_[side].front().place]->squares;
    }
    if (shared.empty()) men.free = free_squares_ - men.occupied;
    return men;
}

std::optional<int> EndingIndex::entry_of(const mailbox::State& state, int free_square) const {
    if (!free_squares_.has(free_square)) return std::nullopt;
    std::array<int, mailbox::most_pieces> numbers{};
    int entry = 0;
    for (const int square : state.occupied() - Mask128::of(free_square)) {
        const Group* group = group_of_[state.cells[square]];
        if (group == nullptr) return std::nullopt;
        const int change = group->placements[numbers[group->place]].toggle[square];
        if (change == 0) return std::nullopt;
        numbers[group->place] += change;
        entry += (change - group->first) * group->stride;
    }
    return entry;
}

int EndingIndex::removal(const Men& men, Side side, int square) const {
    for (const Group& group : groups_[side]) {
        const Placement& placement = *men.placements[group.place];
        if (placement.squares.has(square)) return placement.toggle[square] * group.stride;
    }
    return 0;
}

}  // namespace dawson
