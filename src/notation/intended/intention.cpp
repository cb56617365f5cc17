#include "notation/intended/intention.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "notation/move_matcher.hpp"
#include "solver/report/solve_plan.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The first turns that the texts name. One that cannot be played, as in a scheme, is empty.
std::vector<PlayedTurn> turns_named(const std::vector<std::string>& texts,
                                    const Setting& setting) try {
    const MoveMatcher matcher(setting);
    std::vector<PlayedTurn> turns;
    turns.reserve(texts.size());
    for (const std::string& text : texts)
        turns.push_back(matcher.find(text).value_or(SolutionNode{}).turn);
    return turns;
} catch (const InputError&) {
    return std::vector<PlayedTurn>(texts.size());
}

/// Adds the first moves of lines of help play. One that `Intended` names too must not count twice.
void add_first_moves(std::vector<std::string>& keys, const std::vector<std::string>& firsts,
                     const Setting& setting) {
    if (firsts.empty()) return;
    const std::size_t named = keys.size();
    keys.insert(keys.end(), firsts.begin(), firsts.end());
    if (named == 0) return;
    std::vector<PlayedTurn> turns = turns_named(keys, setting);
    for (std::size_t index = named; index-- > 0;) {
        const auto same = std::find(turns.begin() + static_cast<std::ptrdiff_t>(named), turns.end(),
                                    turns[index]);
        if (same == turns.end()) continue;
        turns.erase(same);
        keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

}  // namespace

void read_intention(std::span<const Token> words, Intention& intention) {
    intention.place = words.front().place;
    MoveText text;
    PlayLine whole{"", intention.place, true};
    for (const Token& word : words) {
        text.read(word);
        whole.text.append(whole.text.empty() ? "" : " ").append(word.text);
    }
    if (text.unread) throw InputError(*text.unread);
    text.resolve_french_kings();
    if (text.count) intention.solutions = text.count;
    if (!text.branching.empty()) intention.branching = text.branching;
    const std::vector<bool> is_first = find_first_moves(text.moves);
    for (std::size_t index = 0; index < text.moves.size(); ++index) {
        const WrittenMove& move = text.moves[index];
        if (!is_first[index]) continue;
        (move.is_try ? intention.tries : intention.keys).push_back(move.text);
        whole.first_moves.push_back(move.text);
    }
    if (intention.empty() || (text.lists_tries && intention.tries.empty())) {
        throw InputError("expected a number or a move after 'Intended'", intention.place);
    }
    if (whole.first_moves.size() < text.moves.size()) intention.lines.push_back(std::move(whole));
}

void read_play(const Token& text, Intention& intention) {
    PlayLine line{std::string(trimmed(text.text)), text.place};
    line.place.length = std::max(static_cast<int>(line.text.size()), 1);
    static_cast<void>(read_lines(line));
    if (intention.empty()) intention.place = line.place;
    intention.lines.push_back(std::move(line));
}

bool is_set_play(const WrittenLine& line, const Setting& setting) {
    if (!line.starts_with_dots || setting.stipulation.graph.empty()) return line.starts_with_dots;
    SolvePlan plan;
    plan.make(setting);
    if (plan.starts.front().ply() != 0) return false;
    const Options& options = setting.options;
    if (setting.side_to_move != Side::black || options.duplex || options.half_duplex) return true;
    // After a FEN, Black's moves may be numbered as in a game.
    Setting for_white = setting;
    for_white.side_to_move = Side::white;
    const std::string& first = line.moves.front().text;
    return turns_named({first}, setting).front().empty() ||
           !turns_named({first}, for_white).front().empty();
}

Intention with_first_moves(Intention intention, const Setting& setting) {
    if (setting.options.post_key_play) return intention;
    const auto add_once = [](std::vector<std::string>& moves, const std::string& move) {
        if (std::ranges::count(moves, move) == 0) moves.push_back(move);
    };
    std::set<std::string> solutions;
    std::vector<std::string> their_keys;
    const Ending ending = setting.stipulation.ending;
    for (WrittenLine& line : read_lines(intention)) {
        if (!line.is_exact || is_set_play(line, setting)) continue;
        const std::string first = line.moves.front().text;
        // The mates that one line forces are no solutions of their own.
        if ((ending == Ending::self || ending == Ending::reflex) && line.moves.back().mates)
            line.moves.pop_back();
        if (line.is_try || setting.stipulation.form == PlayForm::battle) {
            add_once(line.is_try ? intention.tries : intention.keys, first);
        } else if (solutions.insert(line.text()).second) {
            their_keys.push_back(first);
        }
    }
    add_first_moves(intention.keys, their_keys, setting);
    return intention;
}

}  // namespace dawson
