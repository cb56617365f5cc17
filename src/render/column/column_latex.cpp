// The column for LaTeX's package `diagram`, which also has the figurines.

#include <fmt/core.h>

#include <utility>

#include "render/column/column_text.hpp"
#include "render/escaping.hpp"
#include "render/latex/diagram_latex.hpp"

namespace dawson {
namespace {

constexpr std::string_view column_preamble = R"(\documentclass[a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{multicol}
\usepackage{diagram}
\renewcommand*{\sourcefont}{\small\itshape}
\renewcommand*{\awardfont}{\small\itshape}
\renewcommand*{\dedicfont}{\small\itshape}
\renewcommand*{\remfont}{\small}
\renewcommand*{\legendfont}{\small}
\newcommand*{\solutionhead}[1]{\par\medskip\noindent\textbf{#1}\par\nobreak}
\newcommand*{\solutionline}[2][0em]{{\leftskip=#1\hangindent=1em\noindent#2\par}}
\makeatletter
% A letter that the fonts lack, such as a Cyrillic one, gives a warning and a question mark.
\def\UTFviii@undefined@err#1{\PackageWarningNoLine{dawson}{No font for \expandafter\UTFviii@splitcsname\string#1\relax}?}
\makeatother
\pagestyle{empty}
\begin{document}
\spacehorizontal

)";

std::string with_latex_arrows(const std::string& text) {
    const std::string to = latex_text("-->");
    return replace_all(replace_all(text, latex_text("<") + to, "$\\leftrightarrow$"), to,
                       "$\\rightarrow$");
}

std::string latex_moves(const std::string& moves) {
    std::string text = latex_text(moves);
    const std::pair<std::string, std::string_view> signs[] = {
        {latex_text("~"), "$\\sim$"},
        {latex_text("<->"), "$\\leftrightarrow$"},
        {latex_text("->"), "$\\rightarrow$"},
        {"/", "/\\allowbreak{}"},
        {"♔", "\\wK{}"},
        {"♕", "\\wD{}"},
        {"♖", "\\wT{}"},
        {"♗", "\\wL{}"},
        {"♘", "\\wS{}"},
        {"♙", "\\wB{}"}};
    for (const auto& [sign, command] : signs) text = replace_all(std::move(text), sign, command);
    return text;
}

std::string latex_diagram(const ColumnEntry& entry, int number) {
    std::string commands = entry.is_sound ? "\\showcomputer\\Co{+}\n" : "";
    if (!entry.solution_count.empty()) {
        commands += "\\remark{" + latex_text(entry.solution_count) + "}\n";
    }
    std::string text = with_latex_arrows(problem_latex(entry.problem, commands));
    text = replace_all(std::move(text), "\\normalnames\n",
                       fmt::format("\\specialdiagnum{{{}}}\n\\normalnames\n", number));
    // Without the blank lines the diagrams are one paragraph, and so fill their rows.
    return replace_all(std::move(text), "\n\n", "\\hfil\n");
}

std::string latex_solution(const ColumnEntry& entry, int number) {
    std::string text =
        fmt::format("\\solutionhead{{{} {}}}\n", number, latex_text(authors_line(entry.problem)));
    for (const TwinSolution& twin : entry.twins) {
        std::string label = twin.label.empty() ? "" : twin.label + ") ";
        for (const ShortLine& line : twin.lines) {
            const bool is_key = line.type == ShortLine::Type::solution && !line.head.empty();
            text += fmt::format(
                "\\solutionline{}{{{}{}}}\n",
                line.type == ShortLine::Type::variation ? "[1em]" : "", std::exchange(label, {}),
                is_key ? "\\textbf{" + latex_moves(line.head) + "} " + latex_moves(line.rest)
                       : latex_moves(line.text()));
        }
    }
    return text;
}

}  // namespace

void write_column_latex(const Column& column, TextOutput output) {
    output(column_preamble);
    if (!column.title.empty()) {
        output("\\begin{center}\\Large\\bfseries " + latex_text(column.title) +
               "\\end{center}\n\n");
    }
    output("\\begin{center}\\lineskip=1ex\n");
    int number = column.first_number;
    for (const ColumnEntry& entry : column.entries) output(latex_diagram(entry, number++));
    output(
        fmt::format("\\end{{center}}\n\n\\begin{{multicols}}{{2}}[\\section*{{\\centering {}}}]\n"
                    "\\raggedcolumns\\raggedright\\frenchspacing\n",
                    solutions_heading.in(column.language)));
    number = column.first_number;
    for (const ColumnEntry& entry : column.entries) output(latex_solution(entry, number++));
    output("\\end{multicols}\n");
    output(latex_foot);
}

}  // namespace dawson
