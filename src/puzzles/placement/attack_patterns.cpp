// Learns a man's ways by trial, so that no walk is written down twice. A hole is neither vacant nor
// a hurdle: an attack that survives a hole on a square does not depend on that square.

#include "puzzles/placement/attack_patterns.hpp"

#include <algorithm>
#include <string>

#include "core/input_error.hpp"
#include "pieces/definition/modifiers.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {
namespace {

class WayFinder {
public:
    WayFinder(const MoveTables& move_tables, Kind kind)
        : move_tables_(move_tables),
          man_(Colour::white, kind),
          cells_(move_tables.board().square_count(), hole),
          ways_(cells_.size()) {
        for (const MoveComponent& component : move_tables.walk(kind).components) {
            const int legs = component.modifiers.special == SpecialMove::two_legs ? 2 : 1;
            most_hurdles_ = std::max(most_hurdles_, legs * component.modifiers.hurdles);
            has_off_ray_moves_ = has_off_ray_moves_ || is_off_ray(component.modifiers);
        }
    }

    Ways list() && {
        for (from_ = Square{}; from_ < cells_.size(); from_ = Square{from_ + 1}) {
            if (has_off_ray_moves_) {
                std::vector<Square> board;
                for (Square square{}; square < cells_.size(); square = Square{square + 1}) {
                    board.push_back(square);
                }
                explore(board);
                continue;
            }
            for (const Ray& ray : move_tables_.rays(man_.kind(), Side::white, from_).rays) {
                if (ray.modality != Modality::move)
                    explore({ray.first, ray.first + ray.length + ray.extra_length});
            }
        }
        return std::move(ways_);
    }

private:
    /// Finds the ways that keep to these squares, those with fewer hurdles first.
    void explore(std::vector<Square> squares) {
        std::ranges::sort(squares);
        squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
        std::erase_if(squares,
                      [&](Square square) { return square == from_ || square == no_square; });
        region_ = std::move(squares);
        for (const Square square : region_) cells_[square] = {};
        put_man(from_);
        for (int hurdles = 0; hurdles <= most_hurdles_; ++hurdles) add_hurdles(hurdles, 0);
        lift_man(from_);
        cells_[from_] = hole;
        for (const Square square : region_) cells_[square] = hole;
    }

    void put_man(Square square) {
        cells_[square] = man_;
        men_.insert(square);
    }
    void lift_man(Square square) {
        cells_[square] = {};
        men_.erase(square);
    }

    void add_hurdles(int count, std::size_t first) {
        if (count == 0) {
            for (const Square target : region_) {
                if (cells_[target].is_empty()) note_ways(target);
            }
            return;
        }
        for (std::size_t index = first; index < region_.size(); ++index) {
            put_man(region_[index]);
            add_hurdles(count - 1, index + 1);
            lift_man(region_[index]);
        }
    }

    bool attacks(Square target) {
        if (!trials_.spend(1)) {
            const std::string code(move_tables_.piece_types().code(man_.kind(), Language::english));
            throw InputError("the man " + code +
                             " attacks in too many ways to be placed on this board");
        }
        moves_.clear();
        move_tables_.add_moves(
            man_.kind(), {cells_.data(), Side::white, from_, from_, target, {}, &men_}, moves_);
        return !moves_.empty();
    }

    /// The fewest of the vacant squares that keep the attack open.
    std::vector<Square> needed_vacant(Square target) {
        std::vector<Square> needed;
        std::vector<Square> filled;
        for (const Square square : region_) {
            if (square == target || !cells_[square].is_empty()) continue;
            cells_[square] = hole;
            const bool spare = attacks(target);
            (spare ? filled : needed).push_back(square);
            if (!spare) cells_[square] = {};
        }
        for (const Square square : filled) cells_[square] = {};
        return needed;
    }

    [[nodiscard]] const AttackWay* known_way(Square target) const {
        const auto has_man = [&](Square square) { return cells_[square].is_man(); };
        const auto is_vacant = [&](Square square) { return cells_[square].is_empty(); };
        for (const AttackWay& way : ways_[target]) {
            if (std::ranges::all_of(way.men, has_man) &&
                std::ranges::all_of(way.vacant, is_vacant)) {
                return &way;
            }
        }
        return nullptr;
    }

    /// Any further way with these hurdles avoids some square that the first one needs.
    void note_ways(Square target) {
        if (!attacks(target)) return;
        const AttackWay* known = known_way(target);
        const std::vector<Square> needed = known != nullptr ? known->vacant : needed_vacant(target);
        if (known == nullptr) ways_[target].push_back({men_.to_vector(), needed});
        for (const Square square : needed) {
            cells_[square] = hole;
            note_ways(target);
            cells_[square] = {};
        }
    }

    const MoveTables& move_tables_;
    Man man_;
    int most_hurdles_ = 1;
    bool has_off_ray_moves_ = false;
    std::vector<Man> cells_;  // Holes outside the region.
    SquareSet men_;
    Square from_ = no_square;
    std::vector<Square> region_;
    MoveList moves_;
    Budget trials_{30'000'000};
    Ways ways_;
};

}  // namespace

Ways list_ways(const MoveTables& move_tables, Kind kind) {
    const std::string code(move_tables.piece_types().code(kind, Language::english));
    if (move_tables.board().square_count() > max_squares_for_ways) {
        throw InputError("the attacks of the man " + code +
                         " depend on other men, so the limit for placing it is " +
                         std::to_string(max_squares_for_ways) + " squares");
    }
    for (const MoveComponent& component : move_tables.walk(kind).components) {
        if (component.modifiers.special == SpecialMove::any_legs ||
            component.modifiers.special == SpecialMove::legs_via_edge) {
            throw InputError("the man " + code + " makes any number of legs, and cannot be placed");
        }
        // It rebounds from a hole too, which misleads the trials where its lines meet again.
        if (component.modifiers.special == SpecialMove::bounce &&
            move_tables.board().shape() != Shape::flat) {
            throw InputError("the man " + code +
                             " rebounds, and can be placed on flat boards only");
        }
    }
    return WayFinder(move_tables, kind).list();
}

}  // namespace dawson
