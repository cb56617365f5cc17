#include "retro/legality/officers.hpp"

#include <cstddef>

namespace dawson::retro {
namespace {

constexpr Kind home_row[board_side] = {Kind::rook, Kind::knight, Kind::bishop, Kind::queen,
                                       Kind::king, Kind::bishop, Kind::knight, Kind::rook};

constexpr Bitboard homes_of(Side side, Kind kind) {
    Bitboard homes = 0;
    for (int file = 0; file < board_side; ++file) {
        if (home_row[file] == kind) homes |= bits::bit(square_for(side, file, 0));
    }
    return homes;
}

Bitboard left_of(Bitboard squares) { return (squares & ~Flat::first_file) >> 1; }
Bitboard right_of(Bitboard squares) { return (squares & ~Flat::last_file) << 1; }

/// Where the shortest moves of the kind lead from any of the squares.
Bitboard steps_from(Kind kind, Bitboard squares) {
    const Bitboard beside = left_of(squares) | right_of(squares);
    if (kind == Kind::rook) return beside | squares << 8 | squares >> 8;
    if (kind == Kind::bishop) return beside << 8 | beside >> 8;
    if (kind != Kind::knight) return Flat::around(squares);
    const Bitboard farther = left_of(left_of(squares)) | right_of(right_of(squares));
    return beside << 16 | beside >> 16 | farther << 8 | farther >> 8;
}

Bitboard region_of(Kind kind, int square, Bitboard open) {
    Bitboard region = bits::bit(square);
    for (Bitboard fresh = region; fresh != 0; region |= fresh)
        fresh = steps_from(kind, fresh) & open & ~region;
    return region;
}

/// The files on which the side's pawns can promote within the region.
unsigned promotion_files(Side side, Bitboard region, Bitboard fixed) {
    const Bitboard pawns = rank_for(side, board_side - 2) & ~fixed;
    const Bitboard squares = (Flat::ahead(side, pawns) | Flat::pawn_attacks(side, pawns)) & region;
    return static_cast<unsigned>(squares >> square_for(side, 0, board_side - 1));
}

void add_kind(OfficerAccount& account, Side side, Kind kind, Bitboard men, Bitboard fixed) {
    const Bitboard homes = homes_of(side, kind) & ~fixed;
    const Bitboard pawn_targets = Flat::pawn_attacks(opponent(side), ~fixed);
    for (Bitboard rest = men | homes; rest != 0;) {
        const Bitboard region = region_of(kind, bits::lowest(rest), ~fixed);
        rest &= ~region;
        const int surplus = bits::count(men & region) - bits::count(homes & region);
        if (surplus < 0 && (region & pawn_targets) == 0) account.lost_at_home -= surplus;
        if (surplus <= 0) continue;
        const unsigned files = promotion_files(side, region, fixed);
        account.promoted += surplus;
        if (files == 0) account.stranded |= men & region & ~homes;
        if ((homes & region) != 0) account.outnumbering |= men & region;
        if (kind != Kind::bishop) continue;
        const std::size_t shade = (region & light_squares) != 0 ? 1 : 0;
        account.bishops[shade] += surplus;
        account.bishop_files[shade] |= files;
    }
}

}  // namespace

/// Of a set of men at home whose steps all end on one another, none can have been the last to
/// arrive. So the largest such set has never moved.
Bitboard never_moved(const RetroPosition& position) {
    Bitboard fixed = position.unmoved;
    Bitboard doubtful = 0;
    for (const Side side : both_sides) {
        fixed |= position.of(side, Kind::pawn) & rank_for(side, 1);
        for (const int square : bits::Squares(position.sides[side] & rank_for(side, 0) & ~fixed)) {
            if (position.kind_at(square) == home_row[square % board_side])
                doubtful |= bits::bit(square);
        }
    }
    for (Bitboard earlier = 0; earlier != doubtful;) {
        earlier = doubtful;
        for (const int square : bits::Squares(earlier)) {
            const Bitboard steps = steps_from(home_row[square % board_side], bits::bit(square));
            if ((steps & ~(fixed | doubtful)) != 0) doubtful ^= bits::bit(square);
        }
    }
    return fixed | doubtful;
}

OfficerAccount officer_account(const RetroPosition& position, Side side, Bitboard fixed) {
    OfficerAccount account;
    for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight})
        add_kind(account, side, kind, position.of(side, kind) & ~fixed, fixed);

    const Side enemy = opponent(side);
    const Bitboard guarded = Flat::pawn_attacks(enemy, position.of(enemy, Kind::pawn) & fixed) |
                             Flat::around(position.of(enemy, Kind::king) & fixed);
    account.stranded |= position.of(side, Kind::king) &
                        ~region_of(Kind::king, square_for(side, 4, 0), ~(fixed | guarded));
    return account;
}

}  // namespace dawson::retro
