#include "analysis/legality.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "bitboard/tables/flat_geometry.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

constexpr int board_side = 8;
constexpr int full_army = 16;
constexpr int impossible_captures = 1000;

/// The orthodox board as one side sees it: its home rank is rank 0.
class SideView {
public:
    SideView(const std::vector<PlacedMan>& men, Side side) : side_(side) {
        for (const PlacedMan& placed : men) {
            cells_[flipped(placed.square)] = placed.man;
            occupied_ |= bits::bit(static_cast<int>(flipped(placed.square)));
            if (placed.man.belongs_to(side)) own_.push_back({flipped(placed.square), placed.man});
        }
    }

    [[nodiscard]] std::string name() const { return side_ == Side::white ? "White" : "Black"; }
    [[nodiscard]] std::string name_of(Square seen) const { return square_name({}, flipped(seen)); }
    [[nodiscard]] const std::vector<PlacedMan>& own() const { return own_; }
    [[nodiscard]] int size() const { return static_cast<int>(own_.size()); }
    [[nodiscard]] int count(Kind kind) const {
        return static_cast<int>(std::count_if(own_.begin(), own_.end(), [&](const PlacedMan& one) {
            return one.man.kind() == kind;
        }));
    }
    [[nodiscard]] bits::Bitboard occupied() const { return occupied_; }
    /// Whether its own unmoved pawns close both diagonals from this square of the home rank.
    [[nodiscard]] bool is_walled_in(int file) const {
        const auto is_wall = [&](int beside) {
            return beside < 0 || beside >= board_side ||
                   cells_[board_side + beside] == Man(colour_of(side_), Kind::pawn);
        };
        return is_wall(file - 1) && is_wall(file + 1);
    }

    [[nodiscard]] Side side() const { return side_; }
    /// From a square of the board to the square as the side sees it, and back.
    [[nodiscard]] Square flipped(Square square) const {
        return side_ == Side::white ? square : static_cast<Square>(square ^ 56U);
    }

private:
    Side side_;
    std::array<Man, 64> cells_{};
    bits::Bitboard occupied_ = 0;
    std::vector<PlacedMan> own_;
};

int file_of(Square square) { return static_cast<int>(square) % board_side; }
int rank_of(Square square) { return static_cast<int>(square) / board_side; }

int promoted_bishops(const SideView& view, int home_file) {
    int bishops = 0;
    bool is_home = false;
    for (const PlacedMan& one : view.own()) {
        if (one.man.kind() != Kind::bishop) continue;
        bishops += (file_of(one.square) + rank_of(one.square) + home_file) % 2 == 0 ? 1 : 0;
        is_home = is_home || static_cast<int>(one.square) == home_file;
    }
    const bool may_be_original = is_home || !view.is_walled_in(home_file);
    return std::max(bishops - (may_be_original ? 1 : 0), 0);
}

int promotions_in(const SideView& view) {
    const auto beyond = [&](Kind kind, int most) { return std::max(view.count(kind) - most, 0); };
    return beyond(Kind::queen, 1) + beyond(Kind::rook, 2) + beyond(Kind::knight, 2) +
           promoted_bishops(view, 2) + promoted_bishops(view, 5);
}

/// The fewest captures that bring the pawns to their squares, each from a file of its own. This is
/// an assignment problem, solved by dynamic programming over the sets of files.
int pawn_captures(const SideView& view) {
    std::vector<Square> pawns;
    unsigned files = 0;
    for (const PlacedMan& one : view.own()) {
        if (one.man.kind() != Kind::pawn) continue;
        pawns.push_back(one.square);
        files |= 1U << file_of(one.square);
    }
    if (std::popcount(files) == std::ssize(pawns)) return 0;
    // For each set of n files: the fewest captures if the first n pawns started on them.
    std::array<int, 1U << board_side> least{};
    int best = impossible_captures;
    for (unsigned used = 1; used < least.size(); ++used) {
        const std::size_t placed = std::popcount(used);
        least[used] = impossible_captures;
        for (int origin = 0; placed <= pawns.size() && origin < board_side; ++origin) {
            const Square pawn = pawns[placed - 1];
            const int captures = std::abs(origin - file_of(pawn));
            if ((used >> origin & 1U) == 0 || captures >= rank_of(pawn)) continue;
            least[used] = std::min(least[used], least[used ^ 1U << origin] + captures);
        }
        if (placed == pawns.size()) best = std::min(best, least[used]);
    }
    return best;
}

std::string misplaced_man(const SideView& view) {
    for (const PlacedMan& one : view.own()) {
        const int file = file_of(one.square);
        const int rank = rank_of(one.square);
        if (one.man.kind() == Kind::pawn && (rank == 0 || rank == board_side - 1)) {
            return fmt::format("{} has a pawn on {}", view.name(), view.name_of(one.square));
        }
        if (one.man.kind() == Kind::bishop && rank == 0 && file != 2 && file != 5 &&
            view.is_walled_in(file)) {
            return fmt::format("{}'s bishop cannot have come to {} behind its pawns", view.name(),
                               view.name_of(one.square));
        }
    }
    return {};
}

std::string illegal_material(const SideView& view, const SideView& other) {
    const int pawns = view.count(Kind::pawn);
    if (view.size() > full_army) return fmt::format("{} has {} men", view.name(), view.size());
    if (pawns > board_side) return fmt::format("{} has {} pawns", view.name(), pawns);
    if (std::string misplaced = misplaced_man(view); !misplaced.empty()) return misplaced;
    if (const int promoted = promotions_in(view); promoted + pawns > board_side) {
        return fmt::format("{} has {} pawns and {} promoted", view.name(), pawns, promoted);
    }
    const int captures = pawn_captures(view);
    const int missing = std::max(full_army - other.size(), 0);
    if (captures >= impossible_captures)
        return view.name() + "'s pawns cannot all have reached their squares";
    if (captures <= missing) return {};
    return fmt::format("{}'s pawns have captured at least {}, but {} has lost {}", view.name(),
                       captures, other.name(), missing);
}

bool attacks(const SideView& view, const PlacedMan& one, Square target) {
    using Flat = bits::FlatGeometry;
    const int from = static_cast<int>(one.square);
    const auto reaches = [&](bits::Bitboard squares) {
        return bits::has(squares, static_cast<int>(target));
    };
    const Kind kind = one.man.kind();
    if (kind == Kind::pawn) return reaches(Flat::pawn_attacks(Side::white, bits::bit(from)));
    if (kind == Kind::knight) return reaches(Flat::pseudo().knight[from]);
    if (kind == Kind::king) return reaches(Flat::pseudo().king[from]);
    return (kind != Kind::bishop && reaches(Flat::rook(from, view.occupied()))) ||
           (kind != Kind::rook && reaches(Flat::bishop(from, view.occupied())));
}

/// The square of `other`'s king, as its opponent sees the board.
Square enemy_king(const SideView& other) {
    const auto king = std::find_if(other.own().begin(), other.own().end(),
                                   [](const auto& one) { return one.man.kind() == Kind::king; });
    return static_cast<Square>(king->square ^ 56U);
}

/// One move gives two checks at most, and then one of them is discovered, along a line.
std::string illegal_checks(const SideView& view, const SideView& other) {
    int checks = 0;
    int leaps = 0;
    for (const PlacedMan& one : view.own()) {
        if (one.man.kind() == Kind::king || !attacks(view, one, enemy_king(other))) continue;
        ++checks;
        if (one.man.kind() == Kind::pawn || one.man.kind() == Kind::knight) ++leaps;
    }
    if (checks <= 2 && leaps < 2) return {};
    return fmt::format("no move by {} can have given these {} checks", view.name(), checks);
}

/// Whether the man with this index may just have come from `origin`, with or without a capture.
bool may_have_come_from(std::vector<PlacedMan> men, std::size_t index, Square origin,
                        const SideView& view) {
    const PlacedMan now = men[index];
    const Side side = view.side();
    const PlacedMan before{view.flipped(origin), now.man};
    const Square arrival = view.flipped(now.square);
    const bool is_pawn = now.man.kind() == Kind::pawn;
    const bool reaches = attacks(view, before, arrival);
    men[index].square = origin;
    if ((is_pawn ? before.square + board_side == arrival : reaches) && may_be_to_move(men, side))
        return true;
    men.push_back({now.square, {}});
    for (const Kind victim : {Kind::knight, Kind::bishop, Kind::rook}) {
        men.back().man = Man(colour_of(opponent(side)), victim);
        if (reaches && may_be_to_move(men, side)) return true;
    }
    return false;
}

}  // namespace

bool is_orthodox(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    if (!diagram.board.is_orthodox() || !setting.conditions.empty() || setting.start_men) {
        return false;
    }
    BySide<int> kings;
    for (const PlacedMan& placed : diagram.men) {
        const Man man = placed.man;
        if (man.kind() > Kind::bishop || man.colour() == Colour::neutral ||
            man != Man(man.colour(), man.kind())) {
            return false;
        }
        if (man.kind() == Kind::king)
            ++kings[man.belongs_to(Side::white) ? Side::white : Side::black];
    }
    return kings == BySide<int>{{1, 1}};
}

std::vector<std::string> illegality_reasons(const std::vector<PlacedMan>& men) {
    const SideView white(men, Side::white);
    const SideView black(men, Side::black);
    std::vector<std::string> reasons;
    for (const std::string& reason :
         {illegal_material(white, black), illegal_material(black, white),
          illegal_checks(white, black), illegal_checks(black, white)}) {
        if (!reason.empty()) reasons.push_back(reason);
    }
    return reasons;
}

bool may_be_to_move(const std::vector<PlacedMan>& men, Side side) {
    const SideView view(men, side);
    const Square king = enemy_king(SideView(men, opponent(side)));
    return std::none_of(view.own().begin(), view.own().end(),
                        [&](const PlacedMan& one) { return attacks(view, one, king); }) &&
           illegality_reasons(men).empty();
}

bool has_plain_last_move(const std::vector<PlacedMan>& men, Side side) {
    const SideView view(men, side);
    for (std::size_t index = 0; index < men.size(); ++index) {
        if (!men[index].man.belongs_to(side)) continue;
        for (const int empty : bits::Squares(~view.occupied())) {
            const Square origin = view.flipped(static_cast<Square>(empty));
            if (may_have_come_from(men, index, origin, view)) return true;
        }
    }
    return false;
}

int promoted_men(const std::vector<PlacedMan>& men, Side side) {
    return promotions_in(SideView(men, side));
}

}  // namespace dawson
