#include "notation/move_matcher.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "geometry/square_names.hpp"
#include "rules/general_game.hpp"
#include "solution/tree_queries.hpp"
#include "solver/report/solve_plan.hpp"

namespace dawson {
namespace {

/// Ways to read a move. The first that fits any turn decides, so that `bxc3` is a pawn's move
/// where a pawn can make it, and `N` a knight unless there is a nightrider.
enum class Leniency : std::uint8_t { as_printed, own_codes, english_codes, any_case };

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return lower;
}

class MoveReader {
public:
    MoveReader(const Diagram& diagram, Language language, Leniency leniency)
        : diagram_(diagram), language_(language), leniency_(leniency) {}

    [[nodiscard]] bool fits(std::string_view text, const PlayedTurn& turn) const {
        for (const PlayedMove& move : turn) {
            const std::size_t comma = std::min(text.find(','), text.size());
            if (!fits(text.substr(0, comma), move)) return false;
            text.remove_prefix(std::min(comma + 1, text.size()));
        }
        return text.empty();
    }

private:
    using Texts = std::vector<std::string>;

    [[nodiscard]] Texts codes(Kind kind) const {
        Texts all{std::string(diagram_.piece_types.code(kind, language_))};
        if (leniency_ == Leniency::own_codes) return all;
        all.emplace_back(diagram_.piece_types.code(kind, Language::english));
        if (kind == Kind::knight) all.emplace_back("N");
        return all;
    }

    /// What is left of each text after one of the beginnings.
    [[nodiscard]] Texts after(const Texts& texts, const Texts& beginnings) const {
        Texts rests;
        for (const std::string& text : texts) {
            for (const std::string& beginning : beginnings) {
                if (leniency_ == Leniency::any_case
                        ? in_lower_case(text).starts_with(in_lower_case(beginning))
                        : text.starts_with(beginning)) {
                    rests.push_back(text.substr(beginning.size()));
                }
            }
        }
        return rests;
    }

    /// What is left after the man and its origin.
    [[nodiscard]] Texts after_mover(const std::string& text, const PlayedMove& move) const {
        const Board& board = diagram_.board;
        Texts named = after({text}, codes(move.man.kind()));
        if (move.from == no_square) return named;
        const bool is_pawn = diagram_.piece_types.walk(move.man.kind()).is_pawn();
        if (is_pawn) named.push_back(text);
        Texts origins{square_name(board, move.from)};
        Texts rests = after({text}, origins);
        if (!board.at_infinity(move.from)) {
            origins.push_back(file_name(board.file(move.from)));
            origins.push_back(std::to_string(board.rank(move.from) + 1));
        }
        if (!is_pawn || !move.captures()) origins.emplace_back();
        for (std::string& rest : after(named, origins)) rests.push_back(std::move(rest));
        return rests;
    }

    [[nodiscard]] bool fits(std::string_view written, const PlayedMove& move) const {
        const std::string text(written.substr(0, written.find_last_not_of("+#") + 1));
        std::string sign = in_lower_case(text);
        std::replace(sign.begin(), sign.end(), 'o', '0');
        if (sign == "0-0") return move.form == MoveForm::short_castling;
        if (sign == "0-0-0") return move.form == MoveForm::long_castling;
        if (move.to == no_square) return sign == "pass";

        Texts rests = after(after_mover(text, move), {"", "-", "*", "x", ":", "×", "@"});
        rests = after(rests, {square_name(diagram_.board, move.to)});
        Texts endings{""};
        if (move.en_passant) endings = {"", " ep.", "ep", "ep.", "e.p", "e.p."};
        if (const Kind promoted = promotion_of(move); promoted != Kind::none) {
            for (const std::string& code : codes(promoted)) {
                endings.insert(endings.end(), {code, "=" + code, in_lower_case(code)});
            }
        }
        rests = after(rests, endings);
        return std::find(rests.begin(), rests.end(), "") != rests.end();
    }

    const Diagram& diagram_;
    Language language_;
    Leniency leniency_;
};

}  // namespace

Side first_mover(const Setting& setting) {
    SolvePlan plan;
    plan.make(setting);
    return plan.starts.front().mover;
}

MoveMatcher::MoveMatcher(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                         const MoveNotation& spelling)
    : diagram_(setting.diagram), spelling_(spelling) {
    SolvePlan plan;
    plan.make(setting);
    const PlayStart& opening = plan.starts.front();
    GeneralGame game(rules);
    game.position().set_turn(opening.mover);
    game.any_turn([&] {
        turns_.push_back({.turn = game.describe_last_turn(),
                          .side = opening.mover,
                          .ply = opening.ply(),
                          .gives_check = game.in_check(game.turn())});
        return false;
    });
}

std::optional<SolutionNode> MoveMatcher::find(const std::string& written) const {
    const auto spelt = [&](const SolutionNode* node) {
        return spelling_.in_full ? spelling_.in_full(node->turn) : std::string();
    };
    for (const Leniency leniency :
         {Leniency::as_printed, Leniency::own_codes, Leniency::english_codes, Leniency::any_case}) {
        const MoveReader reader(diagram_, spelling_.language, leniency);
        std::vector<const SolutionNode*> found;
        for (const SolutionNode& node : turns_) {
            if (leniency == Leniency::as_printed ? spelt(&node) == written
                                                 : reader.fits(written, node.turn)) {
                found.push_back(&node);
            }
        }
        if (found.empty()) continue;
        if (found.size() == 1 || leniency == Leniency::as_printed) return *found[0];
        throw InputError("the intended move '" + written + "' could be " + spelt(found[0]) +
                         " or " + spelt(found[1]));
    }
    return std::nullopt;
}

}  // namespace dawson
