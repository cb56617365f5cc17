// The column as one sheet of SVG: rows of three diagrams, and the solutions in two columns.

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "render/column/column_text.hpp"
#include "render/escaping.hpp"
#include "render/text/problem_text.hpp"

namespace dawson {
namespace {

constexpr int sheet_cell = 400;
constexpr int sheet_cells = 3;
constexpr int sheet_margin = 30;
constexpr int sheet_width = sheet_cells * sheet_cell + 2 * sheet_margin;
constexpr int sheet_line = 20;
// The viewer chooses the font, so these allow for a wide one.
constexpr std::size_t credit_characters = 44;
constexpr std::size_t solution_characters = 62;

/// A diagram of the grid, with the lines above it.
struct SheetCell {
    std::vector<std::string> credits;
    std::size_t bold_lines = 0;
    std::vector<Panel> panels;
};

/// A line of the solutions, as the content of a text element.
struct SheetLine {
    std::string content;
    int indent = 0;
    bool starts_entry = false;
};

SheetCell sheet_cell_of(const ColumnEntry& entry, int number) {
    SheetCell cell{wrapped_lines(fmt::format("{} \u2002{}", number, authors_line(entry.problem)),
                                 credit_characters - 4),
                   0, column_panels(entry)};
    cell.bold_lines = cell.credits.size();
    const std::vector<std::string> credits = credit_lines(entry.problem);
    for (std::size_t index = entry.problem.authors.size(); index < credits.size(); ++index) {
        for (std::string& line : wrapped_lines(credits[index], credit_characters)) {
            cell.credits.push_back(std::move(line));
        }
    }
    return cell;
}

void add_heading(Panel& sheet, std::string_view text) {
    sheet.height += 2 * sheet_line;
    sheet.elements += svg_label(text, {sheet_width / 2.0, static_cast<double>(sheet.height)},
                                R"(font-size="24" font-weight="bold")") +
                      '\n';
    sheet.height += sheet_line / 2;
}

/// The boards of a row start at the same height.
void add_row(Panel& sheet, const std::vector<SheetCell>& row) {
    std::size_t credit_count = 0;
    for (const SheetCell& cell : row) credit_count = std::max(credit_count, cell.credits.size());
    const double top = sheet.height + sheet_line * static_cast<double>(credit_count);
    double left = sheet_margin;
    for (const SheetCell& cell : row) {
        const double room = sheet_cell * (takes_whole_row(cell.panels) ? sheet_cells : 1);
        for (std::size_t index = 0; index < cell.credits.size(); ++index) {
            const double y =
                top - sheet_line * static_cast<double>(cell.credits.size() - 1 - index);
            sheet.elements += svg_label(cell.credits[index], {left + room / 2, y},
                                        index < cell.bold_lines ? R"(font-weight="bold")" : "") +
                              '\n';
        }
        double y = top;
        for (const Panel& panel : cell.panels) {
            const double scale = std::min(1.0, room / panel.width);
            sheet.elements +=
                fmt::format("<g transform=\"translate({:.1f} {:.1f}) scale({:.4f})\">\n{}</g>\n",
                            left + (room - scale * panel.width) / 2, y, scale, panel.elements);
            y += scale * panel.height;
        }
        sheet.height = std::max(sheet.height, static_cast<int>(y));
        left += room;
    }
}

void add_diagrams(Panel& sheet, const Column& column) {
    std::vector<SheetCell> row;
    int number = column.first_number;
    for (const ColumnEntry& entry : column.entries) {
        SheetCell cell = sheet_cell_of(entry, number++);
        const bool is_alone = takes_whole_row(cell.panels);
        if (is_alone) add_row(sheet, std::exchange(row, {}));
        row.push_back(std::move(cell));
        if (is_alone || row.size() == sheet_cells) add_row(sheet, std::exchange(row, {}));
    }
    add_row(sheet, row);
}

std::string bold_span(std::string_view text) {
    return R"(<tspan font-weight="bold">)" + xml_text(text) + "</tspan>";
}

void add_solution_line(std::vector<SheetLine>& lines, const ShortLine& line,
                       const std::string& label) {
    const int indent = line.type == ShortLine::Type::variation ? sheet_line : 0;
    const std::string start = label + line.head;
    bool is_first = true;
    for (const std::string& part : wrapped_lines(label + line.text(), solution_characters)) {
        const bool has_key = is_first && line.type == ShortLine::Type::solution &&
                             !line.head.empty() && part.starts_with(start);
        lines.push_back(
            {has_key ? xml_text(label) + bold_span(line.head) + xml_text(part.substr(start.size()))
                     : xml_text(part),
             indent + (std::exchange(is_first, false) ? 0 : sheet_line)});
    }
}

std::vector<SheetLine> sheet_solutions(const Column& column) {
    std::vector<SheetLine> lines;
    int number = column.first_number;
    for (const ColumnEntry& entry : column.entries) {
        const std::string heading =
            fmt::format("{} \u2002{}", number++, authors_line(entry.problem));
        const std::size_t first = lines.size();
        for (const std::string& part : wrapped_lines(heading, solution_characters)) {
            lines.push_back({bold_span(part), 0, lines.size() == first});
        }
        for (const TwinSolution& twin : entry.twins) {
            std::string label = twin.label.empty() ? "" : twin.label + ") ";
            for (const ShortLine& line : twin.lines) {
                add_solution_line(lines, line, std::exchange(label, {}));
            }
        }
    }
    return lines;
}

/// The second column starts with the first entry that begins past the middle.
void add_solutions(Panel& sheet, const std::vector<SheetLine>& lines) {
    const int top = sheet.height;
    int x = 2 * sheet_margin;
    int y = top;
    sheet.elements += "<g text-anchor=\"start\">\n";
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const SheetLine& line = lines[index];
        if (line.starts_entry && 2 * index >= lines.size() && x < sheet_width / 2) {
            x = sheet_width / 2 + sheet_margin;
            y = top;
        }
        y += line.starts_entry ? sheet_line * 3 / 2 : sheet_line;
        sheet.elements +=
            fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", x + line.indent, y, line.content);
        sheet.height = std::max(sheet.height, y);
    }
    sheet.elements += "</g>\n";
}

}  // namespace

void write_column_svg(const Column& column, TextOutput output) {
    Panel sheet{.width = sheet_width, .height = sheet_line};
    if (!column.title.empty()) add_heading(sheet, column.title);
    add_diagrams(sheet, column);
    add_heading(sheet, solutions_heading.in(column.language));
    add_solutions(sheet, sheet_solutions(column));
    sheet.height += sheet_margin;
    write_svg({std::move(sheet)}, true, output);
}

}  // namespace dawson
