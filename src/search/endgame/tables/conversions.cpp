#include "search/endgame/tables/conversions.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace dawson {
namespace {

class ConversionLister {
public:
    ConversionLister(const EndingRules& rules, const CompactPosition& slice)
        : rules_(rules), slice_(slice), pawns_(rules.pawn_count(slice)) {}

    std::vector<Conversion> list() {
        for (int man = 0; man < slice_.size(); ++man) {
            if (man >= pawns_) {
                add_captures_by_piece(man);
                continue;
            }
            for (const MovePath& path : paths_of_pawn(man)) add_pawn_moves(man, path);
        }
        std::stable_partition(found_.begin(), found_.end(), [](const Conversion& one) {
            return one.victim != Conversion::nobody;
        });
        return std::move(found_);
    }

private:
    [[nodiscard]] const ManType& type_of(int man) const { return rules_.types[slice_.type(man)]; }

    [[nodiscard]] std::span<const MovePath> paths_of_pawn(int man) const {
        const std::vector<MovePath>& paths = type_of(man).paths;
        const Square from{slice_.square(man)};
        return {std::ranges::lower_bound(paths, from, {}, &MovePath::from),
                std::ranges::upper_bound(paths, from, {}, &MovePath::from)};
    }

    [[nodiscard]] int pawn_on(Square square) const {
        for (int man = 0; man < pawns_; ++man) {
            if (slice_.square(man) == square) return man;
        }
        return Conversion::nobody;
    }

    [[nodiscard]] bool may_take(int mover, int victim) const {
        return type_of(mover).side != type_of(victim).side && !type_of(victim).man.is_royal();
    }

    void add_captures_by_piece(int mover) {
        const auto type = static_cast<std::uint8_t>(slice_.type(mover));
        for (int victim = 0; victim < slice_.size(); ++victim) {
            if (may_take(mover, victim)) add({.mover = mover, .victim = victim, .type = type});
        }
    }

    void add_pawn_moves(int mover, const MovePath& path) {
        const auto has_pawn = [&](Square square) { return pawn_on(square) != Conversion::nobody; };
        if (std::ranges::any_of(path.passed, has_pawn)) return;
        Conversion move{.mover = mover, .to = static_cast<std::uint8_t>(path.to)};
        const int pawn = pawn_on(path.to);
        for (int victim = 0; path.may_capture && victim < slice_.size(); ++victim) {
            const bool may_be_there =
                pawn == Conversion::nobody ? victim >= pawns_ : victim == pawn;
            move.victim = victim;
            if (may_be_there && may_take(mover, victim)) add_arrivals(move);
        }
        if (!path.may_move || pawn != Conversion::nobody) return;
        move.victim = Conversion::nobody;
        move.en_passant = rules_.number_of(path.offers);
        move.may_be_taken_en_passant = move.en_passant != 0 && has_taker(mover, path.offers);
        add_arrivals(move);
    }

    [[nodiscard]] bool has_taker(int mover, const EnPassant& right) const {
        const auto takes = [&](const MovePath& path) {
            return path.takes_en_passant && right.passed(path.to, rules_.board.width());
        };
        for (int man = 0; man < slice_.size(); ++man) {
            if (type_of(man).side == type_of(mover).side || !type_of(man).takes_en_passant)
                continue;
            if (man >= pawns_ || std::ranges::any_of(paths_of_pawn(man), takes)) return true;
        }
        return false;
    }

    void add_arrivals(Conversion move) {
        const ManType& pawn = type_of(move.mover);
        move.type = static_cast<std::uint8_t>(slice_.type(move.mover));
        if (!pawn.promotes_on(move.to)) return add(move);
        for (const std::uint8_t type : pawn.promotions) {
            move.type = type;
            add(move);
        }
    }

    void add(Conversion move) {
        const auto facts = [](const Conversion& one) {
            return std::tie(one.mover, one.victim, one.to, one.type, one.en_passant);
        };
        const auto is_same = [&](const Conversion& other) { return facts(move) == facts(other); };
        if (std::ranges::any_of(found_, is_same)) return;
        // A piece gets its old index for a square, which follows it through the sorting.
        CompactPosition after(slice_.attacker(), slice_.attacker());
        for (int man = 0; man < slice_.size(); ++man) {
            const unsigned type = man == move.mover ? move.type : slice_.type(man);
            const unsigned square = man == move.mover ? move.to : slice_.square(man);
            if (man != move.victim) after.add(type, type < rules_.pawn_types ? square : man);
        }
        const int pawns = rules_.pawn_count(after);
        for (int man = pawns; man < after.size(); ++man)
            move.origins[man - pawns] = after.square(man);
        move.slice = after.without_squares(pawns);
        found_.push_back(move);
    }

    const EndingRules& rules_;
    const CompactPosition& slice_;
    int pawns_;
    std::vector<Conversion> found_;
};

}  // namespace

std::vector<Conversion> conversions_of(const EndingRules& rules, const CompactPosition& slice) {
    return ConversionLister(rules, slice).list();
}

}  // namespace dawson
