// The column as a web page that also prints well. On the screen, each solution shows its key first
// and folds the rest.

#include <fmt/core.h>

#include "render/column/column_text.hpp"
#include "render/escaping.hpp"
#include "render/text/problem_text.hpp"

namespace dawson {
namespace {

constexpr Keyword column_page_language{"en", "de", "fr"};
constexpr Keyword virtual_play_summary{"Set play and tries", "Satzspiel und Verführungen",
                                       "Jeu apparent et essais"};
constexpr Keyword variations_summary{"Variations", "Varianten", "Variantes"};

constexpr std::string_view column_style = R"(
@page { margin: 12mm 15mm }
body { font: 1rem/1.35 Georgia, serif; max-width: 62rem; margin: 1em auto; padding: 0 1em; background: #fff; color: #000 }
h1, h2 { text-align: center; break-after: avoid }
.diagrams { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0 .5em }
figure { display: grid; grid-row: span 2; grid-template-rows: subgrid; margin: 0 0 .5em; break-inside: avoid }
figure.wide { grid-column: 1 / -1 }
figcaption { align-self: end; text-align: center; overflow-wrap: anywhere }
figcaption i { display: block; font-size: .85em }
figure svg { display: block; width: 100%; height: auto; max-height: 90vh }
.solutions { columns: 2 22em; column-gap: 2em }
article { margin-bottom: .7em }
h3 { font-size: 1em; margin: 0; break-after: avoid }
article p { margin: 0; padding-left: 1em; text-indent: -1em; overflow-wrap: anywhere }
article p.variation { margin-left: 1em }
summary { cursor: pointer; color: #0d47a1 }
@media screen and (max-width: 44em) { .diagrams { grid-template-columns: minmax(0, 1fr) } }
@media print {
  body { font-size: 9.5pt; max-width: none; margin: 0; padding: 0 }
  h1 { margin-top: 0 }
  .diagrams { max-width: 162mm; margin: auto }
  summary { display: none }
  details::details-content { content-visibility: visible }
}
)";

/// Older browsers print only the folds that are open.
constexpr std::string_view column_script = R"(
addEventListener('beforeprint', () => {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
});
)";

void write_figure(const ColumnEntry& entry, int number, TextOutput output) {
    const std::vector<Panel> panels = column_panels(entry);
    output(fmt::format("<figure id=\"p{0}\"{1}>\n<figcaption><b>{0}</b> {2}", number,
                       takes_whole_row(panels) ? " class=\"wide\"" : "",
                       xml_text(authors_line(entry.problem))));
    const std::vector<std::string> credits = credit_lines(entry.problem);
    for (std::size_t index = entry.problem.authors.size(); index < credits.size(); ++index) {
        output("<i>" + xml_text(credits[index]) + "</i>");
    }
    output("</figcaption>\n");
    write_svg(panels, false, output);
    output("</figure>\n");
}

std::string html_paragraph(const ShortLine& line, const std::string& label) {
    const bool is_key = line.type == ShortLine::Type::solution && !line.head.empty();
    const std::string text = is_key ? "<b>" + xml_text(line.head) + "</b> " + xml_text(line.rest)
                                    : xml_text(line.text());
    return fmt::format("<p{}>{}{}</p>\n",
                       line.type == ShortLine::Type::variation ? " class=\"variation\"" : "",
                       label.empty() ? "" : xml_text(label) + ") ", text);
}

std::string html_fold(const Keyword& summary, Language language, const std::string& paragraphs) {
    if (paragraphs.empty()) return {};
    return fmt::format("<details><summary>{}</summary>\n{}</details>\n", summary.in(language),
                       paragraphs);
}

std::string twin_html(const TwinSolution& twin, Language language) {
    std::string text;
    std::string variations;
    std::string virtual_play;
    for (const ShortLine& line : twin.lines) {
        if (line.type == ShortLine::Type::variation) {
            variations += html_paragraph(line, {});
        } else if (line.type == ShortLine::Type::set_play ||
                   line.type == ShortLine::Type::attempt) {
            virtual_play += html_paragraph(line, {});
        } else {
            const std::string label = text.empty() ? twin.label : "";
            text +=
                html_fold(variations_summary, language, variations) + html_paragraph(line, label);
            variations.clear();
        }
    }
    return text + html_fold(variations_summary, language, variations) +
           html_fold(virtual_play_summary, language, virtual_play);
}

}  // namespace

void write_column_html(const Column& column, TextOutput output) {
    const std::string title = xml_text(column.title);
    output(fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
<script>{}</script>
</head>
<body>
<svg width="0" height="0" style="position: absolute" aria-hidden="true">{}</svg>
{}<div class="diagrams">
)",
                       column_page_language.in(column.language),
                       title.empty() ? "Chess problems" : title, column_style, column_script,
                       svg_definitions(), title.empty() ? "" : "<h1>" + title + "</h1>\n"));
    int number = column.first_number;
    for (const ColumnEntry& entry : column.entries) write_figure(entry, number++, output);
    output(fmt::format("</div>\n<h2>{}</h2>\n<div class=\"solutions\">\n",
                       solutions_heading.in(column.language)));
    number = column.first_number;
    for (const ColumnEntry& entry : column.entries) {
        output(fmt::format("<article id=\"s{0}\">\n<h3>{0} {1}</h3>\n", number++,
                           xml_text(authors_line(entry.problem))));
        for (const TwinSolution& twin : entry.twins)
            output(twin_html(twin, entry.problem.language));
        output("</article>\n");
    }
    output("</div>\n</body>\n</html>\n");
}

}  // namespace dawson
