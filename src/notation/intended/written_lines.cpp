#include "notation/intended/written_lines.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "text/strings.hpp"

namespace dawson {
namespace {

/// Each line repeats the moves that it shares with others, so a text could fill the memory.
constexpr std::size_t most_moves_in_lines = 100'000;

int numbered_ply(const WrittenMove& move) { return 2 * move.number + (move.follows_dots ? 1 : 0); }

/// `Ra6 bxa6 2.b7#` and `Ra6 bxa6 b7#` are lines whose first number is left out.
void number_first_move(std::vector<WrittenMove>& moves) {
    if (moves.size() < 2 || moves.front().number > 0) return;
    const auto numbered =
        std::ranges::find_if(moves, [](const auto& move) { return move.number > 0; });
    const bool only_last_mates =
        moves.back().mates && std::ranges::count(moves, true, &WrittenMove::mates) == 1;
    if (numbered == moves.end() ? only_last_mates : numbered->number == 2 || numbered->follows_dots)
        moves.front().number = 1;
}

/// Whether the move at `index`, which has no number, is listed beside the first move before it
/// instead of answering it.
bool goes_on_with_list(const std::vector<WrittenMove>& moves, std::size_t index) {
    const WrittenMove& move = moves[index];
    const WrittenMove& before = moves[index - 1];
    if (move.follows_dots) return false;
    if (before.number == 0 || before.is_before_comma) return true;
    const bool line_goes_on = index + 1 < moves.size() && moves[index + 1].number > before.number;
    return !line_goes_on && !before.is_try && (move.is_key || move.is_try);
}

/// Whether the slash between the texts stands between two moves. One move may have it in a hunter's
/// code, before a promotion, before a partner's move such as `wPe4-e2`, or in a series of stops.
bool parts_moves(std::string_view before, std::string_view after) {
    const auto is_square = [](char one, char other) { return is_lower(one) && is_digit(other); };
    const auto has_move = [&](std::string_view text) {
        return text.find_first_of("-~*=") != std::string_view::npos ||
               std::ranges::adjacent_find(text, is_square) != text.end();
    };
    const auto is_inside = [&](char open, char close) {
        return std::ranges::count(before, open) > std::ranges::count(before, close);
    };
    constexpr std::size_t longest_code = 3;
    const std::string_view next = after.substr(0, after.find('/', longest_code + 1));
    const auto code = std::ranges::find_if_not(next, is_lower);
    const bool is_partner = code != next.begin() && code != next.end() && is_upper(*code) &&
                            next.find('-') != std::string_view::npos;
    return has_move(before) && has_move(next) && !is_partner && !is_inside('[', ']') &&
           !is_inside('(', ')') && after.find("/.") == std::string_view::npos;
}

/// The two moves of `Bc7/Bd6`, or else the one.
std::vector<WrittenLine::Move> alternatives_of(const WrittenLine::Move& written) {
    constexpr std::size_t longest_list = 4096;
    const std::string_view text = written.text;
    std::vector<WrittenLine::Move> all;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size() && text.size() <= longest_list; ++at) {
        const std::string_view before = text.substr(start, at - start);
        if (text[at] != '/' || !parts_moves(before, text.substr(at + 1))) continue;
        MoveText marked;
        marked.read({before, {}});
        if (marked.moves.size() != 1) continue;
        all.push_back(written);
        all.back().text = marked.moves[0].text;
        all.back().mates = marked.moves[0].mates;
        start = at + 1;
    }
    all.emplace_back(written).text = text.substr(start);
    return all;
}

/// Follows the moves of a text down its tree, and collects the path to each leaf.
class LineSplitter {
public:
    LineSplitter(std::vector<WrittenMove> moves, const PlayLine& written)
        : moves_(std::move(moves)), is_first_(find_first_moves(moves_)), written_(written) {}

    std::vector<WrittenLine> split() && {
        for (std::size_t index = 0; index < moves_.size(); ++index) add(index);
        end_line();
        return std::move(lines_);
    }

private:
    /// Where the move belongs in the tree, by its number or else by its neighbours.
    [[nodiscard]] int ply_of(std::size_t index) const {
        const WrittenMove& move = moves_[index];
        if (move.number > 0) return numbered_ply(move);
        if (is_first_[index] || line_.moves.empty()) return move.follows_dots ? 3 : 2;
        if (move.follows_refutation_label) return line_.moves.front().ply + 1;
        const bool goes_on = move.is_in_parentheses || !moves_[index - 1].is_in_parentheses;
        const int before = goes_on ? last_ply_ : last_ply_outside_;
        if (move.follows_threat_label) return before + 2;
        // In `1.Sf4 threat 2.Qh1 exf2 2.Qd3`, only the answer shows what exf2 replies to.
        std::size_t next = index + 1;
        while (next < moves_.size() && moves_[next].number == 0 && moves_[next - 1].is_before_comma)
            ++next;
        if (next < moves_.size() && !is_first_[next] && !moves_[next].follows_dots) {
            const int answer = numbered_ply(moves_[next]);
            if (answer > line_.moves.front().ply && answer <= before) return answer - 1;
        }
        return goes_on && moves_[index - 1].is_before_comma ? before : before + 1;
    }

    void add(std::size_t index) {
        const WrittenMove& move = moves_[index];
        const int ply = ply_of(index);
        last_ply_ = ply;
        if (!move.is_in_parentheses) last_ply_outside_ = ply;
        std::vector<WrittenLine::Move>& path = line_.moves;
        if (is_first_[index] || (!path.empty() && path.back().ply >= ply)) end_line();
        while (!path.empty() && (is_first_[index] || path.back().ply >= ply)) path.pop_back();
        if (path.empty()) {
            const bool has_dots = written_.follows_intended ? !is_first_[index] : ply % 2 == 1;
            line_ = {{}, has_dots, move.is_try, !written_.follows_intended, written_.place};
        }
        const int gap = path.empty() ? 1 : ply - path.back().ply;
        usable_ = std::min(usable_, path.size());
        if (usable_ == path.size() && is_usable(move, gap)) ++usable_;
        const bool follows_skip = gap == 2 || move.follows_threat_label;
        path.push_back({move.text, ply, follows_skip, move.is_zugzwang, move.mates});
        is_new_ = is_new_ || usable_ == path.size();
    }

    [[nodiscard]] bool is_usable(const WrittenMove& move, int gap) const {
        const char* fault = nullptr;
        const bool needs_square =
            written_.follows_intended || (line_.moves.empty() && !line_.starts_with_dots);
        if (needs_square && move.text.find('~') != std::string::npos)
            fault = " does not name its square";
        if (gap > 2) fault = " has a number that does not follow from the move before it";
        if (move.is_try && !line_.is_try) fault = " has a '?', which only a first move may have";
        if (fault != nullptr && !written_.follows_intended)
            throw InputError(in_quotes(move.text) + fault, move.place);
        return fault == nullptr;
    }

    void end_line() {
        if (!std::exchange(is_new_, false)) return;
        const std::size_t first = lines_.size();
        keep(line_);
        for (std::size_t index = 0; index < usable_ && !written_.follows_intended; ++index) {
            const std::vector<WrittenLine::Move> moves = alternatives_of(line_.moves[index]);
            for (std::size_t at = first, end = lines_.size(); at < end; ++at) {
                lines_[at].moves[index] = moves.front();
                for (std::size_t other = 1; other < moves.size(); ++other)
                    keep(lines_[at]).moves[index] = moves[other];
            }
        }
    }

    WrittenLine& keep(WrittenLine line) {
        if ((moves_in_lines_ += usable_) > most_moves_in_lines)
            throw InputError("these lines are past the limit of 100,000 moves", written_.place);
        line.moves.resize(usable_);
        return lines_.emplace_back(std::move(line));
    }

    std::vector<WrittenMove> moves_;
    std::vector<bool> is_first_;
    const PlayLine& written_;
    std::vector<WrittenLine> lines_;
    WrittenLine line_;        // The path to the last move.
    std::size_t usable_ = 0;  // How many of its moves can be checked.
    bool is_new_ = false;     // Whether those are no part of an earlier line.
    int last_ply_ = 0;
    int last_ply_outside_ = 0;  // Of the last move that is not in parentheses.
    std::size_t moves_in_lines_ = 0;
};

}  // namespace

std::string WrittenLine::text() const {
    std::string all;
    for (const Move& move : moves) {
        const bool is_first = &move == moves.data();
        if (!is_first) all += ' ';
        if (move.ply % 2 == 0 || is_first || move.follows_skip)
            all += std::to_string(move.ply / 2) + (move.ply % 2 == 0 ? "." : "...");
        all += move.text;
        if (is_first && is_try) all += '?';
        if (move.is_zugzwang) all += " zugzwang";
    }
    return all;
}

std::vector<bool> find_first_moves(std::vector<WrittenMove>& moves) {
    number_first_move(moves);
    // The earliest numbered move shows how lines start: `1.`, `1...` or, in a game, `20.`.
    int first_ply = 0;
    for (const WrittenMove& move : moves) {
        if (move.number > 0 && (first_ply == 0 || numbered_ply(move) < first_ply))
            first_ply = numbered_ply(move);
    }
    std::vector<bool> firsts;
    bool is_first = true;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].number > 0) {
            is_first = numbered_ply(moves[index]) == first_ply;
        } else if (index > 0) {
            is_first =
                moves[index].follows_try_label || (is_first && goes_on_with_list(moves, index));
        }
        firsts.push_back(is_first);
    }
    return firsts;
}

std::vector<WrittenLine> read_lines(const PlayLine& written) {
    MoveText text;
    text.reads_parentheses = !written.follows_intended;
    text.read({written.text, written.place});
    text.resolve_french_kings();
    if (!written.follows_intended) {
        if (text.unread) throw InputError(*text.unread);
        if (text.moves.empty() || text.count || !text.branching.empty())
            throw InputError("expected a line of moves after 'Play'", written.place);
        text.moves.front().number = std::max(text.moves.front().number, 1);
    }
    return LineSplitter(std::move(text.moves), written).split();
}

std::vector<WrittenLine> read_lines(const Intention& intention) {
    std::vector<WrittenLine> all;
    for (const PlayLine& written : intention.lines) {
        for (WrittenLine& line : read_lines(written)) all.push_back(std::move(line));
    }
    return all;
}

}  // namespace dawson
