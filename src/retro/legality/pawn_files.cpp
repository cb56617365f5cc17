#include "retro/legality/pawn_files.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <unordered_set>

namespace dawson::retro {
namespace {

/// One side's part of a case, at the left edge of a file.
struct Ledger {
    int entering = 0;              ///< Pawns that crossed the edge into the file.
    int leaving = 0;               ///< Pawns that crossed it out of the file.
    int victims = 0;               ///< Lost men of the side that no capture accounts for yet.
    int spare = 0;                 ///< How many more of its pawns can have been captured.
    std::array<int, 2> bishops{};  ///< Promotions to bishops that are still due.

    [[nodiscard]] std::uint64_t packed() const {
        std::uint64_t key = 0;
        for (const int number : {entering, leaving, victims, spare, bishops[0], bishops[1]})
            key = key << 5 | static_cast<std::uint64_t>(number);
        return key;
    }
};

/// What one side's pawns did on a file.
struct FilePlay {
    int from_right = 0;
    int to_right = 0;
    int captured = 0;
    int promoted = 0;
};

class FileSearch {
public:
    FileSearch(const RetroPosition& position, const BySide<OfficerAccount>& officers,
               std::int64_t& steps)
        : position_(position), officers_(officers), steps_(steps) {}

    /// Whether the files from this one on can be explained. True also if the steps run out.
    bool explains(int file, const BySide<Ledger>& ledgers) {
        if (file == board_side) {
            return std::ranges::all_of(ledgers.values, [](const Ledger& ledger) {
                return ledger.bishops == std::array{0, 0};
            });
        }
        const std::uint64_t key = static_cast<std::uint64_t>(file) << 60 |
                                  ledgers[Side::white].packed() << 30 |
                                  ledgers[Side::black].packed();
        if (failed_.contains(key)) return false;
        const bool found = any_play(file, Side::white, ledgers, [&](const FilePlay& white) {
            return any_play(file, Side::black, ledgers, [&](const FilePlay& black) {
                return --steps_ < 0 || goes_on(file, ledgers, {{white, black}});
            });
        });
        if (!found) failed_.insert(key);
        return found;
    }

private:
    [[nodiscard]] Bitboard pawns_on(int file, Side side) const {
        return position_.of(side, Kind::pawn) & Flat::first_file << file;
    }
    [[nodiscard]] bool is_home(int file, Side side) const {
        return (pawns_on(file, side) & rank_for(side, 1)) != 0;
    }

    /// Tries the plays with the fewest crossings first.
    template <class Test>
    bool any_play(int file, Side side, const BySide<Ledger>& ledgers, const Test& test) const {
        const Ledger& own = ledgers[side];
        const int most_crossings = file + 1 < board_side ? ledgers[opponent(side)].victims : 0;
        const int surplus = 1 + own.entering - own.leaving - bits::count(pawns_on(file, side));
        for (int crossings = 0; crossings <= most_crossings; ++crossings) {
            for (int from_right = 0; from_right <= crossings; ++from_right) {
                const int to_right = crossings - from_right;
                const int gone = surplus + from_right - to_right;
                for (int captured = 0; captured <= std::min(gone, own.spare); ++captured) {
                    if (test(FilePlay{from_right, to_right, captured, gone - captured}))
                        return true;
                }
            }
        }
        return false;
    }

    /// Whether the file's own two pawns can both still be on it, or one of them has gone.
    [[nodiscard]] bool is_ordered(int file, const BySide<Ledger>& ledgers,
                                  const BySide<FilePlay>& plays) const {
        const Bitboard black = pawns_on(file, Side::black);
        const Bitboard white = pawns_on(file, Side::white);
        if (white != 0 && black >> bits::lowest(white) != 0) return true;
        return std::ranges::any_of(both_sides, [&](Side side) {
            return !is_home(file, side) &&
                   ledgers[side].leaving + plays[side].to_right + plays[side].captured > 0;
        });
    }

    bool goes_on(int file, const BySide<Ledger>& ledgers, const BySide<FilePlay>& plays) {
        if (!is_ordered(file, ledgers, plays)) return false;
        BySide<Ledger> next = ledgers;
        for (const Side side : both_sides) {
            const Side enemy = opponent(side);
            const FilePlay& own = plays[side];
            const FilePlay& other = plays[enemy];
            // Behind a pawn at home, an enemy pawn promotes only by capturing an officer.
            const int pawn_takers = ledgers[enemy].entering + other.from_right -
                                    (is_home(file, side) ? other.promoted : 0);
            Ledger& ledger = next[side];
            ledger.victims -=
                other.from_right + other.to_right + std::max(own.captured - pawn_takers, 0);
            if (pawn_takers < 0 || ledger.victims < 0) return false;
            ledger.entering = own.to_right;
            ledger.leaving = own.from_right;
            ledger.spare -= own.captured;
            for (std::size_t shade = 0; shade < ledger.bishops.size(); ++shade) {
                if ((officers_[side].bishop_files[shade] >> file & 1U) != 0)
                    ledger.bishops[shade] = std::max(ledger.bishops[shade] - own.promoted, 0);
            }
        }
        return explains(file + 1, next);
    }

    const RetroPosition& position_;
    const BySide<OfficerAccount>& officers_;
    std::int64_t& steps_;
    std::unordered_set<std::uint64_t> failed_;
};

}  // namespace

/// An assignment problem, solved by dynamic programming over the sets of files.
std::optional<int> fewest_pawn_captures(const RetroPosition& position, Side side) {
    constexpr int too_many = 1000;
    std::array<int, board_side> pawns{};
    int count = 0;
    unsigned files = 0;
    for (const int square : bits::Squares(position.of(side, Kind::pawn))) {
        pawns[count++] = side == Side::white ? square : square ^ 56;
        files |= 1U << square % board_side;
    }
    if (std::popcount(files) == count) return 0;
    // For each set of n files: the fewest captures if the first n pawns started on them.
    std::array<int, 1U << board_side> least{};
    int best = too_many;
    for (unsigned used = 1; used < least.size(); ++used) {
        const int placed = std::popcount(used);
        if (placed > count) continue;
        const int pawn = pawns[placed - 1];
        least[used] = too_many;
        for (const int origin : bits::Squares(used)) {
            const int captures = std::abs(origin - pawn % board_side);
            if (captures < pawn / board_side)
                least[used] = std::min(least[used], least[used ^ 1U << origin] + captures);
        }
        if (placed == count) best = std::min(best, least[used]);
    }
    return best < too_many ? std::optional(best) : std::nullopt;
}

bool lacks_captures(const RetroPosition& position, const BySide<OfficerAccount>& officers,
                    std::int64_t& steps) {
    BySide<Ledger> ledgers;
    for (const Side side : both_sides) {
        const OfficerAccount& account = officers[side];
        ledgers[side] = {
            .victims = full_army - bits::count(position.sides[side]) - account.lost_at_home,
            .spare = board_side - bits::count(position.of(side, Kind::pawn)) - account.promoted,
            .bishops = account.bishops};
    }
    return !FileSearch(position, officers, steps).explains(0, ledgers);
}

}  // namespace dawson::retro
