#include "formats/csv/csv_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "formats/common/entry_reader.hpp"
#include "formats/common/format_detection.hpp"
#include "formats/csv/lichess_setup_move.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

struct CsvCell {
    std::string text;
    SourcePlace place;

    [[nodiscard]] Token token() const { return {trimmed(text), place}; }
};

/// The columns of database.lichess.org, for a file without its header.
std::vector<std::string> lichess_columns() {
    return {"PuzzleId",   "FEN",     "Moves",  "Rating",  "RatingDeviation",
            "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"};
}

/// `Puzzle Id` and `puzzle_id` are `puzzleid`.
std::string column_key(std::string_view name) {
    std::string key = fold_keyword(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return key;
}

class CsvReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        // A row may start with `#2` or an empty cell, so a comment is a line without cells.
        const std::string_view line = *peek_line();
        const bool has_cells = !names_.empty() && line.find(delimiter_) != std::string_view::npos &&
                               line.find_first_not_of(",; \t\"") != std::string_view::npos;
        if (is_blank_or_comment(line) && !has_cells) {
            take_line();
            return std::nullopt;
        }
        if (names_.empty()) {
            const std::size_t first = line.find_first_of(",;\t|");
            if (first != std::string_view::npos) delimiter_ = line[first];
        }
        const std::vector<CsvCell> row = take_row();
        if (row.size() > max_columns)
            throw InputError("the row is past the limit of 1,000 columns");
        const auto is_fen_name = [](const CsvCell& cell) {
            return fold_keyword(cell.token().text) == "fen";
        };
        if (std::ranges::any_of(row, is_fen_name)) {
            names_.clear();
            for (const CsvCell& cell : row) names_.emplace_back(cell.token().text);
            return std::nullopt;
        }
        if (names_.empty()) names_ = lichess_columns();
        if (cell_named("fen", row).text.empty()) throw InputError("the row has no FEN");
        const bool is_puzzle =
            has_column("moves") &&
            (has_column("puzzleid") || has_column("themes") || has_column("rating"));
        return is_puzzle ? puzzle_of(row, imported) : problem_of(row, imported);
    }

    [[nodiscard]] bool has_column(std::string_view key) const {
        return std::ranges::any_of(
            names_, [&](const std::string& name) { return column_key(name) == key; });
    }

    /// As in RFC 4180, a cell in quotation marks may hold delimiters, line ends and doubled marks.
    std::vector<CsvCell> take_row() {
        std::vector<CsvCell> row;
        bool is_quoted = false;
        do {
            const Token line = take_line();
            if (is_quoted) row.back().text += ' ';
            if (row.empty()) row.push_back({{}, line.part(0, 0).place});
            for (std::size_t at = 0; at < line.text.size(); ++at) {
                const char c = line.text[at];
                if (is_quoted && line.text.substr(at).starts_with("\"\"")) {
                    row.back().text += line.text[at++];
                } else if (c == '"' && (is_quoted || row.back().text.empty())) {
                    is_quoted = !is_quoted;
                } else if (c == delimiter_ && !is_quoted) {
                    row.push_back({{}, line.part(at + 1, 0).place});
                } else if (c != ' ' || !row.back().text.empty()) {
                    row.back().text += c;
                }
            }
        } while (is_quoted && peek_line());
        if (is_quoted) throw InputError("a quotation mark is never closed", row.back().place);
        return row;
    }

    [[nodiscard]] std::string name_of_column(std::size_t column) const {
        return column < names_.size() && !names_[column].empty() ? names_[column]
                                                                 : std::to_string(column + 1);
    }

    [[nodiscard]] Token cell_named(std::string_view name, const std::vector<CsvCell>& row) const {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column_key(name_of_column(column)) == name) return row[column].token();
        }
        return {};
    }

    Problem problem_of(const std::vector<CsvCell>& row, ImportedEntry& imported) const {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Token cell = row[column].token();
            const std::string name = name_of_column(column);
            const std::string key = column_key(name);
            if (cell.text.empty() || imported.add_field(key, cell)) continue;
            if (key == "key" || key == "solution") {
                imported.main_line.read(cell);
                if (imported.main_line.moves.empty()) {
                    throw InputError("expected a move, not " + in_quotes(cell.text), cell.place);
                }
            } else {
                imported.warn_unused("column", {name, cell.place});
            }
        }
        return imported.build("add a column 'Stipulation' or use --stipulation");
    }

    /// The FEN of a lichess puzzle is the position before the opponent's move, which starts
    /// `Moves`.
    Problem puzzle_of(const std::vector<CsvCell>& row, ImportedEntry& imported) const {
        std::string details;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Token cell = row[column].token();
            const std::string name = name_of_column(column);
            const std::string key = column_key(name);
            if (cell.text.empty() || key == "moves" || imported.add_field(key, cell)) continue;
            if (key == "puzzleid") {
                imported.credits.origins.push_back("lichess.org/training/" +
                                                   std::string(cell.text));
            } else {
                append_credit(details, fmt::format("{} {}", name, cell.text));
            }
        }
        add_line(imported.credits.remarks, details);

        MoveText& line = imported.main_line;
        line.read(cell_named("moves", row));
        if (line.unread) throw InputError(*line.unread);
        if (line.moves.size() < 2)
            throw InputError("a puzzle needs the opponent's move and a solution");
        const WrittenMove opening = line.moves.front();
        line.moves.erase(line.moves.begin());
        // The theme `mateIn5` also stands for longer mates, so the moves give the length.
        const Token themes = cell_named("themes", row);
        if (fold_keyword(themes.text).find("matein") != std::string::npos) {
            imported.add_stipulation(
                {fmt::format("#{}", (line.moves.size() + 1) / 2), themes.place});
        }
        Problem problem = imported.build("its themes name no mate; use --stipulation");
        play_setup_move(problem.twins.front().setting, opening);
        return problem;
    }

    std::vector<std::string> names_;
    char delimiter_ = ',';
};

}  // namespace

std::unique_ptr<FormatReader> make_csv_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<CsvReader>(lines, options);
}

}  // namespace dawson
