#include "compose/scheme/scheme_reader.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/replay.hpp"
#include "conditions/make_rules.hpp"
#include "geometry/square_names.hpp"
#include "notation/intended/intention.hpp"
#include "notation/move_matcher.hpp"
#include "notation/written_turn.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The squares that the text of a move names, from the last to the first.
std::vector<Square> squares_named(std::string_view text, const Board& board) {
    constexpr std::size_t longest_name = 16;
    text = text.substr(0, text.find('['));
    std::vector<Square> squares;
    while (!text.empty()) {
        std::size_t length = std::min(text.size(), longest_name);
        std::optional<Square> square;
        // A capital before a square is a code, unless no square can be read without it.
        for (std::size_t tried = length; tried >= 2; --tried) {
            const std::string_view name = text.substr(text.size() - tried);
            const std::optional<Square> found = find_square(board, name);
            if (!found) continue;
            square = found;
            length = tried;
            if (!is_upper(name.front())) break;
        }
        if (square) squares.push_back(*square);
        text.remove_suffix(square ? length : 1);
    }
    return squares;
}

/// Thrown to start again with one more man.
struct MissingMan {
    PlacedMan placed;
};

class SchemeReader {
public:
    SchemeReader(const PreparedSpec& prepared, const std::vector<PlacedMan>& men,
                 const SearchLimits& limits)
        : prepared_(prepared), setting_(prepared.frame), limits_(limits) {
        setting_.diagram.men = men;
        setting_.options.rights.kingless = {{true, true}};
        rules_ = make_rules(setting_, stipulation_needs(setting_), prepared.rules->move_tables);
    }

    SchemeLine read(const WrittenLine& written) try {
        SchemeLine line{{}, written.is_try, written.is_exact};
        game_ = std::make_unique<GeneralGame>(game_for(rules_, first_mover(setting_)));
        const bool is_set = is_set_play(written, setting_);
        for (const WrittenLine::Move& move : written.moves) {
            if (move.is_random())
                throw InputError("a scheme must name each move, unlike '" + move.text + "'");
            if (line.moves.empty() ? is_set : move.follows_skip || moves_again(move.text)) {
                line.moves.push_back(SchemeMove::skip());
                hand_over();
            }
            line.moves.push_back(play(move.text));
            line.moves.back().is_zugzwang = move.is_zugzwang;
        }
        return line;
    } catch (const InputError& fault) {
        throw fault.at(written.place);
    }

private:
    [[nodiscard]] std::optional<SolutionNode> find(GeneralGame& game, const std::string& text) {
        std::optional<SolutionNode> turn =
            find_turn(game, text, setting_, prepared_.spec.language, limits_, "intended move");
        if (limits_.has_run_out()) throw Stopped{};
        return turn;
    }

    /// A series may be written without numbers.
    bool moves_again(const std::string& text) {
        if (setting_.stipulation.form != PlayForm::series || find(*game_, text)) return false;
        GeneralGame again = *game_;
        again.position().set_turn(opponent(again.turn()));
        return find(again, text).has_value();
    }

    void hand_over() {
        game_->position().set_turn(opponent(game_->turn()));
        game_->position().set_en_passant({});
    }

    /// Whether only its side effects tell the move from another.
    bool has_choice(SchemeMove move) {
        const std::uint64_t effects = std::exchange(move.effects, 0);
        return effects != 0 && game_->any_turn([&] {
            const SchemeMove other = SchemeMove::of(game_->describe_last_turn());
            return move.is_same(other) && other.effects != effects;
        });
    }

    SchemeMove play(const std::string& text) {
        const std::optional<SolutionNode> legal = find(*game_, text);
        const PlayedTurn turn = legal ? legal->turn : PlayedTurn{illegal_move(text)};
        SchemeMove move = SchemeMove::of(turn);
        if (!legal || !has_choice(move)) move.effects = 0;
        if (const std::optional<bool> sign = capture_sign(text, prepared_.board()))
            move.captures = sign;
        std::unique_ptr<GeneralGame> next;
        if (legal)
            replay_turn(*game_, *legal, [&] { next = std::make_unique<GeneralGame>(*game_); });
        if (next) {
            game_ = std::move(next);
            return move;
        }
        Position& position = game_->position();
        if (move.from != move.to) {
            if (!position.at(move.to).is_empty()) position.remove(move.to);
            position.move(move.from, move.to);
        }
        if (move.becomes != Kind::none) position.change(move.to, turn[0].man.with(move.becomes));
        hand_over();
        return move;
    }

    /// The moves of the man to the square that the text fits: one for each promotion.
    void add_fitting(const WrittenTurn& wanted, const PlacedMan& mover, Square to, MoveFit fit,
                     std::vector<PlayedMove>& moves) const {
        const Side side = game_->turn();
        const Kind kind = mover.man.kind();
        const bool is_pawn = rules_->move_tables->is_pawn(kind);
        const bool attacks = rules_->move_tables->may_attack(kind, side, mover.square, to);
        const bool steps =
            is_pawn && prepared_.board().file(to) == prepared_.board().file(mover.square);
        PlayedMove move{.side = side, .man = mover.man, .from = mover.square, .to = to};
        if (is_pawn ? !steps : game_->position().at(to).is_man()) move.victim_square = to;
        if (!attacks && !steps && fit != MoveFit::as_printed) return;
        const bool promotes = rules_->promotes(kind, side, to);
        for (const Kind officer :
             promotes ? rules_->promotions_of(kind, side) : std::vector{Kind::none}) {
            move.effects.clear();
            if (promotes) {
                move.effects.push_back({Change::changed, EffectStyle::attached, to, to, mover.man,
                                        mover.man.with(officer)});
            }
            if (wanted.fit({move}) <= fit) moves.push_back(move);
        }
    }

    /// The move that the text means, if it is not legal.
    PlayedMove illegal_move(const std::string& text) const {
        const WrittenTurn wanted(text, setting_.diagram, prepared_.spec.language);
        const std::vector<Square> squares = squares_named(text, prepared_.board());
        const Position& position = game_->position();
        const auto refuse = [&](const std::string& why) {
            return InputError("the intended move " + in_quotes(text) + why);
        };
        if (squares.empty()) throw refuse(" is not legal in the scheme");
        if (position.at(squares[0]) == hole) throw refuse(" ends on a hole");
        const bool is_missing = squares.size() > 1 && position.at(squares[1]).is_empty() &&
                                rules_->start.at(squares[1]).is_empty();
        std::vector<PlacedMan> movers;
        position.men(game_->turn()).for_each([&](Square square) {
            movers.push_back({square, position.at(square)});
        });
        for (const Man man : prepared_.spec.material) {
            const PlacedMan placed{is_missing ? squares[1] : no_square, man};
            if (is_missing && man.belongs_to(game_->turn()) &&
                std::ranges::count(movers, placed) == 0)
                movers.push_back(placed);
        }
        std::vector<PlayedMove> moves;
        for (const MoveFit fit : {MoveFit::as_printed, MoveFit::own_codes, MoveFit::any_case}) {
            if (!moves.empty()) break;
            for (const PlacedMan& mover : movers)
                add_fitting(wanted, mover, squares[0], fit, moves);
        }
        if (moves.empty())
            throw refuse(" fits no man; its long notation can add one, as in Ra1-a6");
        if (moves.size() > 1) throw refuse(" could be several; write it in long notation");
        if (position.at(moves[0].from).is_empty()) throw MissingMan{{moves[0].from, moves[0].man}};
        return moves[0];
    }

    const PreparedSpec& prepared_;
    Setting setting_;
    const SearchLimits& limits_;
    std::shared_ptr<const Rules> rules_;
    std::unique_ptr<GeneralGame> game_;
};

/// The written lines, and one of a single move for each key and try.
std::vector<WrittenLine> all_lines(const Intention& intention) {
    std::vector<WrittenLine> lines = read_lines(intention);
    for (const bool is_try : {false, true}) {
        for (const std::string& move : is_try ? intention.tries : intention.keys)
            lines.push_back({{{move, 2}}, false, is_try, false, intention.place});
    }
    return lines;
}

/// Keys, or else whole lines, each counted once.
int named_solutions(const Scheme& scheme, const Setting& setting) {
    const bool is_battle = setting.stipulation.form == PlayForm::battle;
    std::vector<std::vector<SchemeMove>> named;
    for (const SchemeLine& line : scheme.lines) {
        const std::vector<SchemeMove> moves = is_battle ? std::vector{line.moves[0]} : line.moves;
        const auto is_it = [&](const std::vector<SchemeMove>& other) {
            return std::ranges::equal(moves, other, std::mem_fn(&SchemeMove::is_same));
        };
        if (!line.is_try && !line.is_set_play() && std::ranges::none_of(named, is_it))
            named.push_back(moves);
    }
    return static_cast<int>(named.size());
}

}  // namespace

Scheme read_scheme(const PreparedSpec& prepared, const SearchLimits& limits) {
    const std::vector<WrittenLine> written = all_lines(prepared.spec.intention);
    Scheme scheme{prepared.frame.diagram.men, {}, prepared.spec.solutions};
    while (scheme.lines.size() < written.size()) {
        try {
            SchemeReader reader(prepared, scheme.men, limits);
            for (const WrittenLine& line : written) scheme.lines.push_back(reader.read(line));
        } catch (const MissingMan& missing) {
            scheme.men.push_back(missing.placed);
            scheme.lines.clear();
        }
    }
    std::vector<SchemeLine> lines;
    for (SchemeLine& line : scheme.lines) {
        const auto starts_so = [&](const SchemeLine& other) {
            return other.is_try == line.is_try && other.moves[0].is_same(line.moves[0]);
        };
        const bool is_bare = line.moves.size() == 1 && !line.moves[0].is_zugzwang;
        if (!is_bare || std::ranges::none_of(lines, starts_so)) lines.push_back(std::move(line));
    }
    scheme.lines = std::move(lines);
    scheme.solutions = std::max(scheme.solutions, named_solutions(scheme, prepared.frame));
    return scheme;
}

}  // namespace dawson
