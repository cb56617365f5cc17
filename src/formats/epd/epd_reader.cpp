// FEN and EPD: a position on each line, and in EPD operations such as `dm 3;` after it.

#include <algorithm>

#include "formats/fen/fen_problem.hpp"
#include "language/builder/name_resolver.hpp"
#include "language/reader/format_reader.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

std::string unquoted_operand(std::string_view text) {
    if (text.starts_with('"')) text.remove_prefix(1);
    if (text.ends_with('"')) text.remove_suffix(1);
    return std::string(trimmed(text));
}

/// Reads the operations of one line. EPD lets a program pass over those that it does not know.
class Operations {
public:
    explicit Operations(Problem& problem) : problem_(problem), twin_(problem.twins.front()) {}

    void read(const Token& opcode, std::span<const Token> operands) {
        const std::string_view name = opcode.text;
        if (name[0] == '#') {
            throw InputError(
                "a stipulation does not stand after a FEN; write 'dm N;' or use --stipulation",
                opcode.place);
        }
        if (operands.empty()) return;
        if (name == "dm") {
            mate_in(operands[0]);
        } else if (name == "bm") {
            for (const Token& operand : operands) best_move(operand);
        } else if (name == "id") {
            add_line(problem_.titles, unquoted_operand(operands[0].text));
        } else if (name.size() == 2 && name[0] == 'c' && is_digit(name[1])) {
            comment(unquoted_operand(operands[0].text));
        }
    }

    [[nodiscard]] Token stipulation() const { return {stipulation_, place_}; }

private:
    /// A negative length says that the side to move is mated: the key has been played.
    void mate_in(const Token& length) {
        const bool is_mated = length.text.starts_with('-');
        const int moves = NameResolver::number(length.part(is_mated ? 1 : 0));
        stipulation_ = '#' + std::to_string(is_mated ? moves + 1 : moves);
        twin_.setting.options.post_key_play = is_mated;
        place_ = length.place;
    }

    void best_move(const Token& operand) {
        if (operand.text[0] == '#') return mate_in(operand.part(1));
        intend_key(twin_, operand);
    }

    void comment(const std::string& text) {
        const std::pair<std::string_view, std::vector<std::string>*> credits[] = {
            {"Author: ", &problem_.authors},
            {"Origin: ", &problem_.origins},
            {"Award: ", &problem_.awards}};
        for (const auto& credit : credits) {
            if (text.starts_with(credit.first))
                return add_line(*credit.second, text.substr(credit.first.size()));
        }
        add_line(problem_.remarks, text);
    }

    Problem& problem_;
    Twin& twin_;
    std::string stipulation_;
    SourcePlace place_;
};

class EpdImporter : public FormatReader {
public:
    EpdImporter(LineReader& lines, const ReadOptions& options) : lines_(lines), options_(options) {}

    std::optional<ReadResult> next() override {
        std::size_t bytes = 0;
        while (const auto line = lines_.next()) {
            require_problem_size(bytes += line->size() + 1, lines_.number());
            const std::string_view text = trimmed(*line);
            if (text.empty() || text[0] == '#' || text[0] == ';' || text[0] == '%') continue;
            ReadResult reading{.source = {{}, lines_.number(), 1, std::string(*line)}};
            try {
                reading.problem = read_line({*line, {lines_.number(), 1, 0}});
            } catch (const InputError& fault) {
                reading.error = fault.at({lines_.number(), 1, 0});
            }
            return reading;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Problem read_line(const Token& line) const {
        const std::vector<Token> all = words_of(line);
        std::span<const Token> words = all;
        Problem problem = take_fen_problem(words);
        Operations operations(problem);
        while (!words.empty()) {
            const auto is_end = [](const Token& word) { return word.text == ";"; };
            const std::size_t count =
                std::find_if(words.begin(), words.end(), is_end) - words.begin();
            if (count > 0) operations.read(words[0], words.subspan(1, count - 1));
            words = words.subspan(std::min(count + 1, words.size()));
        }
        stipulate(problem, operations.stipulation(), options_, "add 'dm N;' or use --stipulation");
        return problem;
    }

    LineReader& lines_;
    const ReadOptions& options_;
};

}  // namespace

std::unique_ptr<FormatReader> make_epd_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<EpdImporter>(lines, options);
}

}  // namespace dawson
