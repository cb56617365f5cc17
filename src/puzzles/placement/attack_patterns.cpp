// Finds a man's attack patterns by asking the move generator, so that no walk is written twice.
// A hole is neither vacant nor a hurdle, so an attack that survives a hole on a square does not
// depend on that square.

#include "puzzles/placement/attack_patterns.hpp"

#include <algorithm>
#include <string>

#include "core/input_error.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

class PatternFinder {
public:
    PatternFinder(const MoveTables& move_tables, Kind kind, const StopCheck& should_stop)
        : move_tables_(move_tables),
          trials_(should_stop),
          man_(Colour::white, kind),
          cells_(move_tables.board().square_count(), hole),
          patterns_(cells_.size()) {
        for (const MoveComponent& component : move_tables.walk(kind).components) {
            const int legs = component.modifiers.special == SpecialMove::two_legs ? 2 : 1;
            most_hurdles_ = std::max(most_hurdles_, legs * component.modifiers.hurdles);
            has_off_ray_moves_ = has_off_ray_moves_ || is_off_ray(component.modifiers);
        }
    }

    AttackPatterns list() && {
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
        return std::move(patterns_);
    }

private:
    /// Finds the patterns that keep to these squares, those with fewer hurdles first.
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
                if (cells_[target].is_empty()) add_patterns(target);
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
        trials_.count();
        if (trials_.nodes() >= most_trials) {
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

    [[nodiscard]] const AttackPattern* known_pattern(Square target) const {
        const auto has_man = [&](Square square) { return cells_[square].is_man(); };
        const auto is_vacant = [&](Square square) { return cells_[square].is_empty(); };
        for (const AttackPattern& pattern : patterns_[target]) {
            if (std::ranges::all_of(pattern.men, has_man) &&
                std::ranges::all_of(pattern.vacant, is_vacant)) {
                return &pattern;
            }
        }
        return nullptr;
    }

    /// Any further pattern with these hurdles avoids some square that the first one needs.
    void add_patterns(Square target) {
        if (!attacks(target)) return;
        const AttackPattern* known = known_pattern(target);
        const std::vector<Square> needed = known != nullptr ? known->vacant : needed_vacant(target);
        if (known == nullptr) patterns_[target].push_back({men_.to_vector(), needed});
        for (const Square square : needed) {
            cells_[square] = hole;
            add_patterns(target);
            cells_[square] = {};
        }
    }

    static constexpr std::uint64_t most_trials = 30'000'000;

    const MoveTables& move_tables_;
    NodeCounter trials_;
    Man man_;
    int most_hurdles_ = 1;
    bool has_off_ray_moves_ = false;
    std::vector<Man> cells_;  // Holes outside the region.
    SquareSet men_;
    Square from_ = no_square;
    std::vector<Square> region_;
    MoveList moves_;
    AttackPatterns patterns_;
};

}  // namespace

AttackPatterns attack_patterns(const MoveTables& move_tables, Kind kind,
                               const StopCheck& should_stop) {
    const std::string code(move_tables.piece_types().code(kind, Language::english));
    if (move_tables.board().square_count() > max_squares_for_patterns) {
        throw InputError("the attacks of the man " + code +
                         " depend on other men, so the limit for placing it is " +
                         std::to_string(max_squares_for_patterns) + " squares");
    }
    for (const MoveComponent& component : move_tables.walk(kind).components) {
        if (component.modifiers.special == SpecialMove::any_legs ||
            component.modifiers.special == SpecialMove::legs_via_edge) {
            throw InputError("the man " + code + " makes any number of legs, and cannot be placed");
        }
        // A bouncer rebounds from a hole too, so on a closed line the test with holes is wrong.
        if (component.modifiers.special == SpecialMove::bounce &&
            move_tables.board().shape() != Shape::flat) {
            throw InputError("the man " + code +
                             " rebounds, and can be placed on flat boards only");
        }
    }
    return PatternFinder(move_tables, kind, should_stop).list();
}

}  // namespace dawson
