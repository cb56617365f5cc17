// Mechanisms as open schemes. Each theme settles only what its definition says, such as that one
// pawn makes its four moves, on squares that are drawn at random. The search finds the rest.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/phases/line_matching.hpp"
#include "analysis/verdict/line_steps.hpp"
#include "compose/mechanism/letter_pattern.hpp"
#include "compose/mechanism/pattern_search.hpp"
#include "compose/open_scheme/open_scheme_search.hpp"
#include "compose/scheme/empty_board.hpp"
#include "core/is_among.hpp"

namespace dawson {
namespace {

constexpr int most_drafts = 2000;
/// For the logic of a scheme, times the square of its number of mates.
constexpr int steps_for_changes = 12'000;
constexpr int steps_for_moves = 14'000;
constexpr int fewest_logic_steps = 40'000;
constexpr int most_counted_mates = 6;

constexpr std::array promotion_kinds{Kind::queen, Kind::rook, Kind::bishop, Kind::knight};

/// One attempt to write a theme as an open scheme. After any step that does not fit, it is spoilt.
class OpenDraft {
public:
    OpenDraft(CompletionTools& tools, EmptyBoard& lines)
        : prepared_(tools.prepared), board_(prepared_.board()), rng_(tools.rng), lines_(lines) {
        scheme_.rules.push_back({Side::white, true, true, true});
        scheme_.start.moves.push_back({.is_skip = true});
        const SearchSpec& spec = tools.plan.spec;
        scheme_.first = tools.plan.starts.front().mover;
        scheme_.is_battle = prepared_.frame.stipulation.form == PlayForm::battle;
        Side side = scheme_.first;
        for (auto step = first_step(spec, tools.plan.root); step; step = step_after(spec, *step)) {
            if (spec.step(*step).type != StepType::idle && !spec.step(*step).parries)
                plies_[side].push_back(length_);
            ++length_;
            scheme_.mated = side = opponent(side);
        }
        is_spoilt_ = length_ == 0 || !is_among(prepared_.kings, king());
    }

    std::optional<OpenScheme> finished() && {
        if (is_spoilt_ || scheme_.start.men.size() + 2 > prepared_.most_placed) return std::nullopt;
        return std::move(scheme_);
    }

    void changes(const LetterPattern& pattern) {
        std::array<Letter, letter_count + 1> letters{};
        for (const PatternCell& cell : pattern.cells) {
            if (cell.attack < letter_count && letters[cell.attack] == skip_letter)
                letters[cell.attack] = free_letter(mating());
            if (cell.defence < letter_count && letters[cell.defence] == skip_letter)
                letters[cell.defence] = free_letter(scheme_.mated);
        }
        std::vector<Letter> firsts;
        firsts.reserve(pattern.rows.size());
        for (std::size_t row = 0; row < pattern.rows.size(); ++row)
            firsts.push_back(first_letter(pattern, row, letters, is_among(firsts, skip_letter)));
        for (const PatternCell& cell : pattern.cells) {
            const Letter first = firsts[cell.row];
            const bool is_try = cell.row > 0 && first != skip_letter;
            const std::vector line{first, letters[cell.defence], letters[cell.attack]};
            if (cell.type == CellType::threat || cell.type == CellType::answer)
                scheme_.lines.push_back({OpenLine::Type::mates, line, is_try});
            if (cell.type == CellType::no_answer)
                scheme_.lines.push_back(
                    {OpenLine::Type::fails, {first, line[1]}, is_try, {line[2]}});
            if (cell.type == CellType::refutation)
                scheme_.lines.push_back({OpenLine::Type::refutes, {first, line[1]}, true});
        }
        separate_mates();
    }

    void moves(std::string_view theme) {
        if (is_spoilt_) return;
        add_free_lines(theme == "albino" || theme == "pickaninny" || theme == "babson" ? 4 : 2);
        if (theme == "albino") four_pawn_moves(Side::white);
        if (theme == "pickaninny") four_pawn_moves(Side::black);
        if (theme == "star-flights") flights({{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
        if (theme == "y-flights") flights({{1, 1}, {-1, 1}, {0, -1}});
        if (theme == "grimshaw" || theme == "novotny") crossing_lines(theme == "novotny");
        if (theme == "half-pin") half_pin();
        if (theme == "indian") indian();
        if (theme == "excelsior") excelsior();
        if (theme == "allumwandlung") allumwandlung();
        if (theme == "babson") babson();
        if (theme == "zilahi") zilahi();
        if (scheme_.is_battle && length_ == 3 && !is_spoilt_) separate_mates();
        if (!scheme_.is_battle && !is_spoilt_) separate_solutions();
    }

private:
    [[nodiscard]] Side mating() const { return opponent(scheme_.mated); }
    [[nodiscard]] Man king() const { return {colour_of(scheme_.mated), Kind::king}; }
    void require(bool holds) { is_spoilt_ = is_spoilt_ || !holds; }

    Letter free_letter(Side side) {
        scheme_.rules.push_back({side});
        scheme_.start.moves.emplace_back();
        return scheme_.rules.size() - 1;
    }

    Letter first_letter(const LetterPattern& pattern, std::size_t row,
                        const std::array<Letter, letter_count + 1>& letters, bool has_set_play) {
        for (const PatternCell& cell : pattern.cells) {
            if (cell.row == row && cell.type == CellType::first_move) return letters[cell.attack];
        }
        const bool is_set_play = pattern.rows[row].mark == '*' && !has_set_play && rng_.percent(40);
        return is_set_play ? skip_letter : free_letter(mating());
    }

    /// In two moves, no mate may be a threat or a dual where the lines do not have it.
    void separate_mates() {
        std::set<std::pair<Letter, Letter>> starts{{skip_letter, skip_letter}};
        std::set<Letter> mates;
        for (const OpenLine& line : scheme_.lines) {
            if (line.type == OpenLine::Type::refutes)
                starts.emplace(line.letters[0], line.letters[1]);
            if (line.type != OpenLine::Type::mates) continue;
            starts.emplace(line.letters[0], line.letters[1]);
            starts.emplace(line.letters[0], skip_letter);
            mates.insert(line.letters[2]);
        }
        for (const auto& [first, defence] : starts) {
            OpenLine wrong{OpenLine::Type::fails, {first, defence}};
            for (const Letter mate : mates) {
                if (std::ranges::count(scheme_.lines, std::vector{first, defence, mate},
                                       &OpenLine::letters) == 0)
                    wrong.wrong_mates.push_back(mate);
            }
            scheme_.lines.push_back(std::move(wrong));
        }
    }

    /// No solution may work with the mating side's moves of another.
    void separate_solutions() {
        for (int line = 0; line < prepared_.spec.solutions; ++line) {
            for (int other = 0; other < prepared_.spec.solutions; ++other) {
                if (other == line) continue;
                std::vector<Letter> letters = scheme_.lines[line].letters;
                for (const std::size_t ply : plies_[mating()])
                    letters[ply] = scheme_.lines[other].letters[ply];
                const Letter mate = letters.back();
                letters.pop_back();
                scheme_.lines.push_back({OpenLine::Type::fails, letters, false, {mate}});
            }
        }
    }

    /// The solutions, or else so many variations of one key.
    void add_free_lines(int variations) {
        const int count = scheme_.is_battle ? variations : prepared_.spec.solutions;
        for (int made = 0; made < count; ++made) {
            std::vector<Letter> line(length_, skip_letter);
            for (const Side side : both_sides) {
                for (const std::size_t ply : plies_[side]) line[ply] = free_letter(side);
            }
            if (scheme_.is_battle && made > 0) line[0] = scheme_.lines[0].letters[0];
            for (const OpenLine& other : scheme_.lines) {
                const std::size_t own = scheme_.is_battle ? 2 : 0;
                scheme_.different_letters.emplace_back(line[own], other.letters[own]);
                scheme_.different_letters.emplace_back(line.back(), other.letters.back());
            }
            scheme_.lines.push_back({OpenLine::Type::mates, std::move(line)});
        }
    }

    /// Settles those parts of a move that are given.
    void settle_move(std::size_t line, std::size_t ply, const LetterMove& move,
                     bool keeps_promotion = true) {
        require(line < scheme_.lines.size());
        if (is_spoilt_) return;
        const Letter letter = scheme_.lines[line].letters[ply];
        require(scheme_.start.moves[letter] == LetterMove());
        scheme_.start.moves[letter] = move;
        scheme_.rules[letter] = {scheme_.rules[letter].side, move.man != no_square,
                                 move.to != no_square, keeps_promotion};
    }

    void settle_capture(std::size_t line, std::size_t ply, bool captures) {
        if (!is_spoilt_) scheme_.rules[scheme_.lines[line].letters[ply]].captures = captures;
    }

    template <class Item>
    Item any_of(const std::vector<Item>& items) {
        require(!items.empty());
        return is_spoilt_ ? Item{} : rng_.one_of(items);
    }
    Square any_square() { return static_cast<Square>(rng_.below(board_.finite_count())); }
    Square any_target(Kind kind, Square from) { return any_of(lines_.targets(kind, from)); }
    Square step_from(Square from, const Vector& step) {
        const Square to = board_.leap(from, step);
        require(to != no_square && !board_.at_infinity(to));
        return is_spoilt_ ? from : to;
    }
    Square ahead(Side side, Square from, int ranks, int files = 0) {
        return step_from(from, {files, side == Side::white ? ranks : -ranks});
    }
    /// Where the man could go on to, if it came to `via`.
    Square any_beyond(Kind kind, Square from, Square via) {
        std::vector<Square> beyond = lines_.targets(kind, from);
        std::erase_if(beyond,
                      [&](Square to) { return !is_among(lines_.path(kind, from, to), via); });
        return any_of(beyond);
    }

    /// The fixed men must be put first.
    Square put(Man man, Square square, bool is_fixed = true) {
        Arrangement& men = scheme_.start.men;
        require(prepared_.allows(man, square) &&
                std::ranges::count(men, square, &PlacedMan::square) == 0 &&
                std::ranges::count(men, man, &PlacedMan::man) <
                    std::ranges::count(prepared_.spec.material, man));
        men.push_back({square, man});
        scheme_.fixed_men += is_fixed ? 1 : 0;
        return square;
    }
    Square put_pawn(Side side, int rank, bool is_fixed = true) {
        const Square square = any_square();
        return put({colour_of(side), Kind::pawn},
                   ahead(side, square, rank - board_.rank_for(side, square)), is_fixed);
    }
    Square any_near(Square square) {
        const auto offset = [&] { return static_cast<int>(rng_.below(5)) - 2; };
        return step_from(square, {offset(), offset()});
    }
    Square put_king_near(Square square) { return put(king(), any_near(square), false); }
    /// A man of the material that the side could take.
    Man any_victim(Side side) {
        std::vector<Man> victims = prepared_.others;
        std::erase_if(victims, [&](Man man) { return man.belongs_to(side); });
        return any_of(victims);
    }

    /// If they are mates, the pawn is the front man of a battery along its rank. Its victims may
    /// come by the moves before.
    void four_pawn_moves(Side side) {
        const std::size_t ply =
            scheme_.is_battle && side == mating() ? length_ - 1 : any_of(plies_[side]);
        const Square pawn = put_pawn(side, 1);
        const std::array targets{ahead(side, pawn, 1, -1), ahead(side, pawn, 1, 1),
                                 ahead(side, pawn, 1), ahead(side, pawn, 2)};
        const bool mates = ply + 1 == length_;
        for (std::size_t line = 0; line < targets.size(); ++line) {
            settle_move(line, ply, {pawn, targets[line]});
            if (line > 1) continue;
            if (mates && ply > 0 && is_among(plies_[scheme_.mated], ply - 1) && rng_.percent(70)) {
                settle_move(line, ply - 1, {no_square, targets[line]}, false);
            } else {
                put(any_victim(side), targets[line]);
            }
        }
        if (!mates) {
            put_king_near(targets[3]);
            return;
        }
        const Square rook = put({colour_of(side), Kind::rook}, any_target(Kind::rook, pawn), false);
        require(board_.rank_for(side, rook) == 1);
        put(king(), any_beyond(Kind::rook, rook, pawn), false);
    }

    void flights(const std::vector<Vector>& steps) {
        require(scheme_.first == scheme_.mated);
        const Square home = put(king(), any_square());
        const int turn = 2 * static_cast<int>(rng_.below(4));
        for (std::size_t line = 0; line < steps.size(); ++line)
            settle_move(line, 0, {home, step_from(home, plane_image(steps[line], turn))});
    }

    /// Without the moves in these plies, the man could parry the line's next check, or in help play
    /// its mate. In a Novotny that needs the key to be left out too.
    void add_parry(std::size_t line, const std::vector<std::size_t>& plies, Square man,
                   bool skips_key = false) {
        if (is_spoilt_) return;
        std::vector<Letter> letters = scheme_.lines[line].letters;
        for (const std::size_t ply : plies) letters[ply] = skip_letter;
        if (skips_key) letters[0] = skip_letter;
        if (scheme_.is_battle) letters.resize(3);
        letters.push_back(free_letter(scheme_.mated));
        scheme_.lines.push_back({OpenLine::Type::is_legal, letters});
        settle_move(scheme_.lines.size() - 1, letters.size() - 1, {man});
        scheme_.reserves_men = true;
    }

    /// A rook and a bishop each go to the square where their lines cross, and so shut the other
    /// off. In a Novotny the key has gone there, and threatens both checks.
    void crossing_lines(bool is_offered) {
        const Square crossing = any_square();
        const std::size_t ply = scheme_.is_battle ? 1 : any_of(plies_[scheme_.mated]);
        std::array<Square, 2> men{};
        for (std::size_t line = 0; line < 2; ++line) {
            const Kind kind = line == 0 ? Kind::rook : Kind::bishop;
            men[line] = put({colour_of(scheme_.mated), kind}, any_target(kind, crossing), false);
            any_beyond(kind, men[line], crossing);
            settle_move(line, ply, {men[line], crossing});
            if (!is_offered) settle_capture(line, ply, false);
        }
        put_king_near(crossing);
        if (is_offered) settle_move(0, 0, {no_square, crossing});
        for (std::size_t line = 0; line < 2 && !is_spoilt_; ++line) {
            add_parry(line, {ply}, men[1 - line], is_offered);
            if (!is_offered) continue;
            OpenLine threat = scheme_.lines[line];
            threat.letters[ply] = skip_letter;
            scheme_.lines.push_back(std::move(threat));
        }
    }

    /// Two men stand between their king and a line man, and each makes its side's moves in a line
    /// of its own.
    void half_pin() {
        const Kind rider = any_of<Kind>({Kind::rook, Kind::bishop});
        const Square home = put(king(), any_square());
        const Square pinner = put({colour_of(mating()), rider}, any_target(rider, home));
        const std::vector<std::size_t>& plies = plies_[scheme_.mated];
        if (is_spoilt_) return;
        std::array<Square, 2> men{};
        for (std::size_t line = 0; line < 2; ++line) {
            const Kind kind = any_of<Kind>({Kind::pawn, Kind::pawn, Kind::knight, Kind::knight,
                                            rider == Kind::rook ? Kind::bishop : Kind::rook});
            men[line] =
                put({colour_of(scheme_.mated), kind}, any_of(lines_.path(rider, pinner, home)));
            for (const std::size_t ply : plies) settle_move(line, ply, {men[line]});
        }
        for (std::size_t line = 0; line < 2; ++line) add_parry(line, plies, men[1 - line]);
        // A letter of no line keeps the line man as it is.
        const Letter idle = free_letter(mating());
        scheme_.start.moves[idle].man = pinner;
        scheme_.rules[idle].keeps_man = true;
    }

    /// The rear man crosses a square and the front man shuts it off there, so that the king can
    /// step on to the line. Then the front man leaves.
    void indian() {
        const std::vector<std::size_t>& plies = plies_[mating()];
        require(plies.size() >= 3 && !plies_[scheme_.mated].empty());
        const Kind rear = any_of<Kind>({Kind::rook, Kind::bishop});
        const Kind front =
            any_of<Kind>({rear == Kind::rook ? Kind::bishop : Kind::rook, Kind::knight});
        if (is_spoilt_) return;
        const Square critical = any_square();
        const Square start = put({colour_of(mating()), rear}, any_target(rear, critical));
        const Square far = any_beyond(rear, start, critical);
        const Square flight = any_beyond(rear, far, critical);
        const Square from = put({colour_of(mating()), front}, any_target(front, critical), false);
        const Square home = put_king_near(flight);
        settle_move(0, plies.end()[-3], {start, far});
        settle_move(0, plies.end()[-2], {from, critical});
        settle_move(0, plies.back(), {from});
        settle_move(0, plies_[scheme_.mated].back(), {home, flight});
        settle_capture(0, plies.end()[-3], false);
        // Nothing else may stand on the line.
        std::vector<Letter> clear(scheme_.first == mating() ? 0 : 1, skip_letter);
        clear.insert(clear.end(), {scheme_.lines[0].letters[plies.end()[-3]], skip_letter,
                                   free_letter(mating())});
        scheme_.lines.push_back({OpenLine::Type::is_legal, clear});
        settle_move(scheme_.lines.size() - 1, clear.size() - 1, {start, flight});
    }

    void excelsior() {
        const Side side =
            plies_[mating()].size() >= plies_[scheme_.mated].size() ? mating() : scheme_.mated;
        const std::vector<std::size_t>& plies = plies_[side];
        const Square pawn = put_pawn(side, 1);
        Square square = ahead(side, pawn, 1);
        bool promotes = false;
        for (std::size_t move = 0; move < plies.size() && !promotes && !is_spoilt_; ++move) {
            square = ahead(side, square, 1);
            promotes = board_.is_far_end(side, square);
            settle_move(0, plies[move], {pawn, square}, !promotes);
        }
        require(promotes);
        put_king_near(square);
    }

    /// The mating side takes the queen and the knight. The other side, if it has two moves, takes
    /// the rook and the bishop, since a queen there would parry the mate. Each new man moves on.
    void allumwandlung() {
        std::array kinds = promotion_kinds;
        if (rng_.percent(50)) std::swap(kinds[1], kinds[2]);
        const std::size_t lines = scheme_.lines.size();
        BySide<Square> pawns{{no_square, no_square}};
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            const bool is_minor = kinds[index] == Kind::rook || kinds[index] == Kind::bishop;
            const Side side =
                is_minor && plies_[scheme_.mated].size() > 1 ? scheme_.mated : mating();
            const std::vector<std::size_t>& plies = plies_[side];
            require(plies.size() > 1);
            if (is_spoilt_) return;
            const std::size_t move = rng_.below(plies.size() - 1);
            if (pawns[side] == no_square || lines == 1)
                pawns[side] = put_pawn(side, board_.height() - 2, false);
            settle_move(index % lines, plies[move], {pawns[side], no_square, kinds[index]});
            settle_move(index % lines, plies[move + 1], {pawns[side]});
        }
        Square square = ahead(mating(), pawns[mating()], 1);
        for (int leap = 0; leap < 2; ++leap) square = any_target(Kind::knight, square);
        put(king(), square, false);
    }

    /// A pawn defends by each promotion, and one with a victim on either side mates by the same.
    /// Each mate starts out on a square from which the new man paralyses its like.
    void babson() {
        const Square first = put_pawn(scheme_.mated, board_.height() - 2);
        const Square promoted = ahead(scheme_.mated, first, 1);
        const Square second = put_pawn(mating(), board_.height() - 2);
        const std::vector targets{ahead(mating(), second, 1, -1), ahead(mating(), second, 1),
                                  ahead(mating(), second, 1, 1)};
        put(any_victim(mating()), targets.front());
        put(any_victim(mating()), targets.back());
        for (std::size_t line = 0; line < promotion_kinds.size() && !is_spoilt_; ++line) {
            const Kind kind = promotion_kinds[line];
            std::vector<Square> bearing = targets;
            std::erase_if(bearing, [&](Square target) {
                return !is_among(lines_.targets(kind, target), promoted);
            });
            settle_move(line, 1, {first, promoted, kind});
            settle_move(line, 2, {second, any_of(bearing), kind});
            scheme_.rules[scheme_.lines[line].letters[2]].keeps_target = false;
        }
        put_king_near(promoted);
    }

    /// Each of two men mates in one line, and is taken in the other.
    void zilahi() {
        const Square home = put(king(), any_square(), false);
        std::array<Square, 2> men{};
        for (Square& square : men) {
            const Man man = any_victim(scheme_.mated);
            require(man.kind() != Kind::pawn || rng_.percent(10));
            square = put(man, any_near(home), false);
        }
        const std::size_t ply = any_of(plies_[scheme_.mated]);
        for (std::size_t line = 0; line < 2; ++line) {
            settle_move(line, ply, {no_square, men[1 - line]}, false);
            settle_capture(line, ply, true);
            settle_move(line, length_ - 1, {men[line]}, false);
        }
    }

    const PreparedSpec& prepared_;
    const Board& board_;
    Rng& rng_;
    EmptyBoard& lines_;
    OpenScheme scheme_;
    std::size_t length_ = 0;                  ///< Of a line, with its skips.
    BySide<std::vector<std::size_t>> plies_;  ///< Where in a line each side moves.
    bool is_spoilt_ = false;
};

std::optional<Mechanism> make_open(CompletionTools& tools, int steps,
                                   FunctionRef<void(OpenDraft&)> write) {
    EmptyBoard lines(*tools.prepared.rules);
    std::optional<OpenScheme> scheme;
    for (int attempt = 0; attempt < most_drafts && !scheme; ++attempt) {
        tools.tester.throw_if_stopped();
        OpenDraft draft(tools, lines);
        write(draft);
        scheme = std::move(draft).finished();
    }
    if (!scheme) return std::nullopt;
    const int mates =
        std::min<int>(std::ranges::count(scheme->lines, OpenLine::Type::mates, &OpenLine::type),
                      most_counted_mates);
    const auto is_variation = [](const OpenLine& line) {
        return line.type == OpenLine::Type::mates && line.letters[1] != skip_letter;
    };
    // A key that takes a flight is a grave fault, but the hardest themes seldom come without one.
    scheme->spares_flights =
        scheme->is_battle &&
        std::ranges::count_if(scheme->lines, is_variation) < most_counted_mates &&
        tools.rng.percent(80);
    std::optional<SettledScheme> settled =
        settle(tools, *scheme, std::max(steps * mates * mates, fewest_logic_steps));
    if (!settled) return std::nullopt;
    return as_mechanism(settled->men, std::move(settled->lines), false, tools.prepared);
}

}  // namespace

std::optional<Mechanism> make_open_changes(CompletionTools& tools, const ThemeUse& use) {
    // A bare le Grand has one variation, and would be a thin problem.
    const bool enriches = use.theme->name == "le-grand" && tools.is_on_bitboards;
    const LetterPattern pattern(enriches ? "le-grand with a change" : use.theme->name);
    return make_open(tools, steps_for_changes, [&](OpenDraft& draft) { draft.changes(pattern); });
}

std::optional<Mechanism> make_open_moves(CompletionTools& tools, const ThemeUse& use) {
    return make_open(tools, steps_for_moves,
                     [&](OpenDraft& draft) { draft.moves(use.theme->name); });
}

}  // namespace dawson
