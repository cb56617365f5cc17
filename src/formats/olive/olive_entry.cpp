#include "formats/olive/olive_entry.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The order in which the parts of a source or an award are cited.
constexpr std::array<std::string_view, 13> citation_order{
    "distinction", "tourney",    "name", "domain", "volume", "issue", "round",
    "problemid",   "pagenumber", "date", "year",   "month",  "day"};

/// Olive takes off the quotation marks that older files have inside their texts.
std::string_view without_inner_quotes(std::string_view text) {
    text = trimmed(text);
    while (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') &&
           text.find(text[0], 1) == text.size() - 1) {
        text = trimmed(text.substr(1, text.size() - 2));
    }
    return text;
}

class OliveEntry {
public:
    OliveEntry(int first_line, ImportedEntry& imported)
        : first_line_(first_line), imported_(imported) {}

    Problem read(const YAML::Node& root) {
        if (!root.IsMap())
            refuse(root, "an entry must be a map with 'algebraic' and 'stipulation'");
        for (const auto& member : root) {
            if (members_.emplace(fold_keyword(text_of(member.first)), member).second) continue;
            refuse(member.first, "the entry has " + in_quotes(text_of(member.first)) +
                                     " twice; if another entry starts, put '---' before it");
        }
        add_men(take("algebraic"), root);
        add_stipulation(take("stipulation"));
        for (const YAML::Node& option : items_of(take("options"))) {
            const std::string text = text_of(option);
            if (!text.empty()) imported_.add_option_or_condition({text, place_of(option)});
        }
        add_twins(take("twins"));
        add_intention();
        add_credits();
        // YACPDB works these out from the other keys.
        for (const char* key : {"ash", "legend", "transliterations"}) take(key);
        for (const auto& [key, member] : members_) {
            const std::string name = text_of(member.first);
            if (key == "glyphs") {
                imported_.warn_unused("key", {name, place_of(member.first)});
            } else {
                imported_.warn("Olive has no key " + in_quotes(name) + ", so it is not used",
                               place_of(member.first));
            }
        }
        return imported_.build("add 'stipulation' or use --stipulation");
    }

private:
    using Member = std::pair<YAML::Node, YAML::Node>;

    [[nodiscard]] SourcePlace place_of(const YAML::Node& node) const {
        const YAML::Mark mark = node.Mark();
        const int quote = node.IsScalar() && node.Tag() == "!" ? 1 : 0;
        return mark.is_null() ? imported_.start
                              : SourcePlace{first_line_ + mark.line, mark.column + 1 + quote, 0};
    }

    [[noreturn]] void refuse(const YAML::Node& node, const std::string& message) const {
        throw InputError(message, place_of(node));
    }

    /// Takes the key out of the entry, so that those left over can be named. Null if it is missing.
    YAML::Node take(const std::string& key) {
        const auto found = members_.extract(key);
        return found ? found.mapped().second : YAML::Node();
    }

    /// An alias can repeat a part of the entry without end, so the total is limited.
    void count_bytes(const YAML::Node& node, std::size_t bytes) {
        bytes_ += bytes + 16;
        if (bytes_ > max_problem_bytes) refuse(node, "the entry is longer than the limit of 4 MiB");
    }

    /// On one line.
    std::string text_of(const YAML::Node& node) {
        if (!node.IsScalar() && !node.IsNull()) refuse(node, "expected a text here");
        std::string text = node.Scalar();
        count_bytes(node, text.size());
        std::ranges::replace_if(
            text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        clean_line(text);
        return std::string(without_inner_quotes(text));
    }

    /// A lone value counts as a list of one.
    std::vector<YAML::Node> items_of(const YAML::Node& node) {
        if (node.IsNull()) return {};
        if (!node.IsSequence()) return {node};
        count_bytes(node, node.size());
        std::vector<YAML::Node> items;
        for (const auto& item : node) items.push_back(item);
        return items;
    }

    /// All that a source, an award or a list says, as one line. Older files have a text for each.
    std::string citation(const YAML::Node& node, int depth = 0) {
        constexpr int deepest = 4;
        if (depth > deepest || (!node.IsMap() && !node.IsSequence())) return text_of(node);
        std::string line;
        if (node.IsSequence()) {
            for (const YAML::Node& item : items_of(node))
                append_credit(line, citation(item, depth + 1));
            return line;
        }
        std::multimap<std::ptrdiff_t, std::string> parts;
        for (const auto& member : node) {
            const std::string key = text_of(member.first);
            const std::string value = citation(member.second, depth + 1);
            const auto* known = std::ranges::find(citation_order, key);
            // `ditto` says that the tourney is that of the source.
            if (value.empty() || (key == "tourney" && value == "ditto")) continue;
            parts.emplace(known - citation_order.begin(), known == citation_order.end()
                                                              ? fmt::format("{}: {}", key, value)
                                                              : value);
        }
        const bool is_date = node["year"].IsDefined();
        for (const auto& part : parts) {
            if (is_date && !line.empty()) {
                line += '-' + part.second;
            } else {
                append_credit(line, part.second);
            }
        }
        return line;
    }

    void add_men(const YAML::Node& men, const YAML::Node& root) {
        if (!men.IsMap()) refuse(root, "the entry has no map 'algebraic' of its men");
        for (const auto& colour : men) {
            const std::string prefix = text_of(colour.first) + ' ';
            for (const YAML::Node& man : items_of(colour.second)) {
                SourcePlace place = place_of(man);
                place.column = std::max(1, place.column - static_cast<int>(prefix.size()));
                imported_.add(Command::pieces, {prefix + text_of(man), place});
            }
        }
    }

    void add_stipulation(const YAML::Node& node) {
        const std::string text = text_of(node);
        const std::string folded = fold_keyword(text);
        if (!text.empty() && folded != "see text")
            imported_.add_stipulation({text, place_of(node)});
    }

    void add_twins(const YAML::Node& twins) {
        if (twins.IsNull()) return;
        if (!twins.IsMap()) refuse(twins, "'twins' must be a map from letters to changes");
        // `z1` follows `z`, and `z10` follows `z9`.
        std::map<std::pair<std::size_t, std::string>, Member> sorted;
        for (const auto& twin : twins) {
            const std::string label = fold_keyword(text_of(twin.first));
            if (sorted.emplace(std::pair(label.size(), label), twin).second) continue;
            refuse(twin.first, "the entry has the twin " + in_quotes(label) + " twice");
        }
        for (const auto& [label, twin] : sorted) {
            imported_.add(label.second == "a" ? Command::zero_position : Command::twin,
                          {text_of(twin.second), place_of(twin.second)});
        }
    }

    void add_intention() {
        const YAML::Node count = take("intended-solutions");
        if (const std::string text = text_of(count); !text.empty()) {
            imported_.add_solution_count({text, place_of(count)});
        }
        const YAML::Node solution = take("solution");
        imported_.solution.read({text_of(solution), place_of(solution)});
        // The text was put on one line, so its columns are not those of the file.
        for (WrittenMove& move : imported_.solution.moves) move.place = place_of(solution);
    }

    void add_credits() {
        Problem& credits = imported_.credits;
        for (const YAML::Node& author : items_of(take("authors")))
            add_line(credits.authors, text_of(author));
        std::string origin;
        for (const char* key : {"source", "source-id", "date"})
            append_credit(origin, citation(take(key)));
        add_line(credits.origins, origin);
        for (const char* key : {"award", "distinction"})
            add_line(credits.awards, citation(take(key)));
        for (const YAML::Node& comment : items_of(take("comments")))
            add_comment(credits, text_of(comment));

        const auto add_remark = [&](const std::string& label, const YAML::Node& node) {
            const std::string text = citation(node);
            if (!text.empty()) credits.remarks.push_back(label + text);
        };
        add_remark("Keywords: ", take("keywords"));
        for (const YAML::Node& reprint : items_of(take("reprints")))
            add_remark("Reprint: ", reprint);
        add_remark("Id: ", take("id"));
        for (const YAML::Node& id : items_of(take("foreignids"))) add_remark("Id: ", id);
    }

    int first_line_;
    ImportedEntry& imported_;
    std::map<std::string, Member> members_;  ///< By their keys in lower case.
    std::size_t bytes_ = 0;
};

}  // namespace

Problem read_olive_entry(const YAML::Node& entry, int first_line, ImportedEntry& imported) {
    return OliveEntry(first_line, imported).read(entry);
}

}  // namespace dawson
