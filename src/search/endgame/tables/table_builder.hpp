#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "search/endgame/tables/compact_game.hpp"
#include "search/endgame/tables/parallel_rows.hpp"
#include "search/endgame/tables/slice_moves.hpp"

namespace dawson {

/// Retrograde analysis of one slice, on sets of positions that differ in the square of one piece.
///
/// It first gives each position the best length that a conversion offers, or the length of its
/// end if play is over. Then it works upwards from length 0. The attacker wins in n if a conversion
/// says so, or if it can move to a position that is lost in n - 1. The defender loses in n once no
/// conversion is longer and no quiet move leads to an undecided position. Only the predecessors of
/// the positions that were just decided can change, and un-moves find them. What is still undecided
/// at the end is never won, since the defender can stay among such positions for ever.
template <class Bits>
class TableBuilder {
public:
    static constexpr std::size_t work_bytes_per_row = 2 * (4 * sizeof(Bits) + 1);

    TableBuilder(const EndingRules& rules, const std::vector<ManPaths<Bits>>& paths,
                 const CompactPosition& slice, EndgameTable& table, EndgameResources& resources)
        : rules_(rules),
          slice_(slice),
          table_(table),
          resources_(resources),
          moves_(rules, paths, slice, table),
          is_shared_(are_rows_shared(table.rows, resources)),
          attack_(table, slice.attacker(), true),
          defence_(table, opponent(slice.attacker()), false) {}

    /// May throw `Stopped` or `EndingTooLarge`.
    void run(const SmallerTables& smaller) {
        const std::vector<Conversion> conversions = conversions_of(rules_, slice_);
        const auto state = [&](Archive& archive) { archive_state(archive); };
        ProgressFile progress(resources_.cache, rules_.key_of_slice(slice_) ^ key_of(0, 0));
        const bool is_large = table_.lengths.size() >= least_saved_positions;
        if (is_large) progress.resume(*resources_.counter, state);
        while (take_step(conversions, smaller)) {
            ++step_;
            if (is_large) progress.save_if_due(*resources_.counter, state);
        }
        for_each_row(2, [&](std::size_t row) {
            TableLength* lengths = defence_.row(row);
            defence_.undecided[row].for_each(
                [&](unsigned last) { lengths[last] = never_in_table; });
        });
        progress.discard();
    }

private:
    using Row = typename SliceMoves<Bits>::Row;

    static constexpr std::size_t least_saved_positions = std::size_t{1} << 16;

    /// The positions with one side to move. Each vector has an entry for each row.
    struct Plane {
        Plane(EndgameTable& table, Side side, bool is_attack)
            : mover(side),
              attacks(is_attack),
              lengths(table.lengths.data() + table.side_offset(is_attack)),
              squares(table.squares),
              undecided(table.rows),
              quiet(table.rows),
              pending(table.rows),
              marked(table.rows),
              next_due(table.rows) {}

        [[nodiscard]] TableLength* row(std::size_t index) const {
            return lengths + index * squares;
        }

        Side mover;
        bool attacks;
        TableLength* lengths;
        std::size_t squares;
        std::vector<Bits> undecided;  ///< Legal, and not yet known to be won.
        std::vector<Bits> quiet;      ///< Play goes on, and no capture is compulsory.
        std::vector<Bits> pending;    ///< `lengths` holds a length that has yet to be reached.
        std::vector<Bits> marked;     ///< A quiet move leads to a position that was just decided.
        std::vector<TableLength> next_due;  ///< No pending length is less.
    };

    void archive_state(Archive& archive) {
        archive.value(step_);
        archive.values(table_.lengths);
        for (Plane* plane : {&attack_, &defence_}) {
            for (auto* sets : {&plane->undecided, &plane->quiet, &plane->pending, &plane->marked})
                archive.values(*sets);
            archive.values(plane->next_due);
        }
    }

    /// False once there is nothing left to do.
    bool take_step(const std::vector<Conversion>& conversions, const SmallerTables& smaller) {
        const int length = step_ - static_cast<int>(conversions.size()) - 2;
        if (resources_.progress) resources_.progress(slice_.size(), std::max(length, 0));
        if (step_ == 0) {
            for_each_row(2, [&](std::size_t row) { find_legal(moves_.row(row)); });
        } else if (length < -1) {
            convert(conversions[step_ - 1], smaller);
        } else if (length == -1) {
            find_ends(attack_, defence_);
            find_ends(defence_, attack_);
        } else if (length > longest_in_table) {
            throw EndingTooLarge("its endgame tables have wins of more than " +
                                 std::to_string(longest_in_table) + " moves");
        } else {
            const bool attack_goes_on = decide(attack_, defence_, length);
            return decide(defence_, attack_, length) || attack_goes_on;
        }
        return true;
    }

    template <class Work>
    void for_each_row(std::uint64_t nodes_per_row, const Work& work) {
        for_all_rows(table_.rows, resources_, [&](std::size_t first, std::size_t end) {
            for (std::size_t row = first; row < end; ++row) work(row);
            return (end - first) * nodes_per_row;
        });
    }

    void find_legal(const Row& row) {
        const Bits placements = moves_.placements(row);
        const auto squares = static_cast<unsigned>(table_.squares);
        for (Plane* plane : {&attack_, &defence_}) {
            TableLength* lengths = plane->row(row.index);
            if (!placements.any()) {
                std::fill_n(lengths, squares, illegal_in_table);
                continue;
            }
            const Bits legal = placements & ~moves_.checks(row, opponent(plane->mover));
            plane->undecided[row.index] = plane->quiet[row.index] = legal;
            std::fill_n(lengths, squares, plane->attacks ? never_in_table : 0);
            (~legal).for_each([&](unsigned last) {
                if (last < squares) lengths[last] = illegal_in_table;
            });
        }
    }

    // Conversions.

    /// Offers the positions of a row the lengths that follow their move, where that is legal.
    template <class LengthAfter>
    [[gnu::always_inline]] void offer(Plane& plane, std::size_t row, Bits positions, bool captures,
                                      const LengthAfter& length_after) {
        TableLength* lengths = plane.row(row);
        const bool attacks = plane.attacks;
        positions.for_each([&](unsigned last) {
            const TableLength after = length_after(last);
            if (after == illegal_in_table) {
                positions.erase(last);
            } else {
                lengths[last] = attacks ? std::min<TableLength>(lengths[last], after + 1)
                                        : std::max(lengths[last], after);
            }
        });
        plane.pending[row] |= positions;
        if (captures && rules_.flags.must_capture) plane.quiet[row] &= ~positions;
    }

    void convert(const Conversion& move, const SmallerTables& smaller) {
        Plane& plane = moves_.side_of(move.mover) == attack_.mover ? attack_ : defence_;
        if (move.may_be_taken_en_passant) return convert_with_en_passant(plane, move, smaller);
        const std::shared_ptr<const EndgameTable> target = smaller.table(move.slice);
        // The piece of the other table whose square varies along a row of this one.
        const int last = moves_.last();
        const int varying = move.victim == last  ? move.mover
                            : move.mover == last ? Conversion::nobody
                                                 : last;
        const int* origins = move.origins.data();
        const int slot = std::find(origins, origins + target->pieces, varying) - origins;
        const auto& allowed = move.victim == Conversion::nobody ? plane.quiet : plane.undecided;
        for_each_row(1, [&](std::size_t index) {
            if (!allowed[index].any()) return;
            const Row row = moves_.row(index);
            const Bits positions = allowed[index] & moves_.conversions(row, move);
            if (positions.any()) convert_row(plane, row, positions, move, *target, slot);
        });
    }

    /// `slot` is the number of the target's pieces if none varies.
    void convert_row(Plane& plane, const Row& row, const Bits& positions, const Conversion& move,
                     const EndgameTable& target, int slot) {
        const bool captures = move.victim != Conversion::nobody;
        CompactSquares before = row.squares;
        before[move.mover] = captures ? before[move.victim] : move.to;
        CompactSquares after{};
        for (int piece = 0; piece < target.pieces; ++piece)
            after[piece] = before[move.origins[piece]];
        const TableLength* lengths = target.lengths.data() + target.side_offset(!plane.attacks);
        if (slot == target.pieces) {
            const TableLength length = lengths[target.index_of(after.data())];
            offer(plane, row.index, positions, captures, [&](unsigned) { return length; });
        } else if (slot == 0) {
            offer(plane, row.index, positions, captures, [&](unsigned last) {
                after[0] = static_cast<std::uint8_t>(last);
                return lengths[target.index_of(after.data())];
            });
        } else {
            const std::uint8_t* map = target.symmetry->map_of(after[0]);
            std::size_t stride = 1;
            for (int piece = slot + 1; piece < target.pieces; ++piece) stride *= target.squares;
            const TableLength* line =
                lengths + (target.index_of(after.data()) - map[after[slot]] * stride);
            offer(plane, row.index, positions, captures,
                  [=](unsigned last) { return line[map[last] * stride]; });
        }
    }

    /// No table holds a position with the right, so each is looked up by its moves. That may build
    /// other tables, which only the calling thread can do.
    void convert_with_en_passant(Plane& plane, const Conversion& move,
                                 const SmallerTables& smaller) {
        for (std::size_t index = 0; index < table_.rows; ++index) {
            Row row = moves_.row(index);
            const Bits positions = plane.quiet[index] & moves_.conversions(row, move);
            row.squares[move.mover] = move.to;
            offer(plane, index, positions, false, [&](unsigned last) {
                row.squares[moves_.last()] = static_cast<std::uint8_t>(last);
                CompactPosition after(opponent(plane.mover), slice_.attacker());
                for (int man = 0; man < slice_.size(); ++man)
                    after.add(man == move.mover ? move.type : slice_.type(man), row.squares[man]);
                after.set_en_passant(move.en_passant);
                return smaller.length(after);
            });
        }
    }

    // The ends of play.

    void find_ends(Plane& plane, const Plane& other) {
        CompactPosition men = slice_;
        if (!plane.attacks) men.pass_turn();
        const PlayStatus mated = rules_.status(men, true, false);
        const PlayStatus stalemated = rules_.status(men, false, false);
        const PlayStatus checked = rules_.status(men, true, true);
        for_each_row(1, [&](std::size_t index) {
            const Bits legal = plane.undecided[index];
            if (!legal.any()) return;
            const Bits in_check = legal & ~other.undecided[index];
            const Bits stuck =
                moves_.without_move_to(moves_.row(index), plane.mover,
                                       legal & ~plane.pending[index], other.undecided.data());
            end_play(plane, index, stuck & in_check, mated);
            end_play(plane, index, stuck & ~in_check, stalemated);
            end_play(plane, index, in_check & ~stuck, checked);
        });
    }

    static void end_play(Plane& plane, std::size_t row, const Bits& positions, PlayStatus status) {
        if (status == PlayStatus::open) return;
        const TableLength length = status == PlayStatus::won ? 0 : never_in_table;
        positions.for_each([&](unsigned last) { plane.row(row)[last] = length; });
        plane.pending[row] |= positions;
        plane.quiet[row] &= ~positions;
    }

    // The positions of one length.

    /// Returns whether there were any, or a longer length is pending.
    bool decide(Plane& plane, Plane& other, int length) {
        std::atomic<bool> goes_on{false};
        for_all_rows(table_.rows, resources_, [&](std::size_t first, std::size_t end) {
            std::uint64_t busy_rows = 0;
            bool is_pending = false;
            for (std::size_t row = first; row < end; ++row) {
                if (plane.marked[row].any() || plane.next_due[row] == length) {
                    decide_row(plane, other, row, static_cast<TableLength>(length));
                    ++busy_rows;
                }
                is_pending = is_pending || plane.next_due[row] != never_in_table;
            }
            if (busy_rows > 0 || is_pending) goes_on = true;
            return busy_rows + (end - first) / 16;
        });
        return goes_on;
    }

    /// Takes the positions whose pending length this is.
    static Bits take_due(Plane& plane, std::size_t row, TableLength length) {
        Bits due;
        if (plane.next_due[row] != length) return due;
        const TableLength* lengths = plane.row(row);
        TableLength next = never_in_table;
        (plane.pending[row] & plane.undecided[row]).for_each([&](unsigned last) {
            if (lengths[last] == length) {
                due.insert(last);
            } else {
                next = std::min(next, lengths[last]);
            }
        });
        plane.next_due[row] = next;
        plane.pending[row] &= ~due;
        return due;
    }

    void decide_row(Plane& plane, Plane& other, std::size_t index, TableLength length) {
        const Bits quiet = plane.quiet[index];
        const Bits due = take_due(plane, index, length);
        Bits found = ((plane.marked[index] & quiet) | due) & plane.undecided[index];
        plane.marked[index] = {};
        if (!plane.attacks) found &= ~plane.pending[index];
        if (!found.any()) return;
        const Row row = moves_.row(index);
        if (!plane.attacks) {
            found = (found & ~quiet) |
                    moves_.without_move_to(row, plane.mover, found & quiet, other.undecided.data());
            if (!found.any()) return;
        }
        TableLength* lengths = plane.row(index);
        (found & ~due).for_each([&](unsigned last) { lengths[last] = length; });
        plane.undecided[index] &= ~found;
        Bits* marked = other.marked.data();
        const bool is_shared = is_shared_;
        moves_.for_each_predecessor(row, other.mover, found,
                                    [=](std::size_t earlier, Bits origins) {
                                        if (is_shared) {
                                            marked[earlier].add_atomically(origins);
                                        } else {
                                            marked[earlier] |= origins;
                                        }
                                    });
    }

    const EndingRules& rules_;
    const CompactPosition& slice_;
    EndgameTable& table_;
    EndgameResources& resources_;
    SliceMoves<Bits> moves_;
    bool is_shared_;
    Plane attack_;
    Plane defence_;
    int step_ = 0;
};

}  // namespace dawson
