#include "formats/olive/olive_entry.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "language/keywords/keyword_table.hpp"
#include "language/keywords/option_catalogue.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

class OlvTranslator {
public:
    explicit OlvTranslator(int first_line) : first_line_(first_line) {}

    OlvEntry translate(const YAML::Node& root) {
        if (!root.IsMap())
            refuse(root, "an entry must be a map with 'algebraic' and 'stipulation'");
        add_credits(root);
        add_men(root);
        if (const std::string text = text_of(root["stipulation"]); !text.empty()) {
            const std::string start = fold_keyword(text.substr(0, 6));
            const bool is_structured = start == "white " || start == "black ";
            add(is_structured ? "SStipulation" : "Stipulation", root["stipulation"]);
        }
        for (const YAML::Node& option : items_of(root["options"])) add(command_for(option), option);
        add_twins(root["twins"]);
        entry_.intended_solutions = field(root["intended-solutions"]);
        entry_.solution = field(root["solution"]);
        return std::move(entry_);
    }

    [[nodiscard]] SourcePlace place_of(const YAML::Mark& mark) const {
        return mark.is_null() ? SourcePlace{first_line_, 1, 0}
                              : SourcePlace{first_line_ + mark.line, mark.column + 1, 0};
    }

private:
    [[noreturn]] void refuse(const YAML::Node& node, const std::string& message) const {
        throw InputError(message, place_of(node.Mark()));
    }

    /// On one line. An alias can repeat a text without end, so the total is limited.
    std::string text_of(const YAML::Node& node) {
        if (!node.IsDefined()) return {};
        if (!node.IsScalar() && !node.IsNull()) refuse(node, "expected a text here");
        std::string text = node.Scalar();
        bytes_ += text.size() + 16;
        if (bytes_ > max_problem_bytes) refuse(node, "the entry is longer than the limit of 4 MiB");
        std::replace_if(
            text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
        clean_line(text);
        return std::string(trimmed(text));
    }

    OlvCommand field(const YAML::Node& node) {
        return node.IsDefined() ? OlvCommand{text_of(node), place_of(node.Mark())} : OlvCommand{};
    }

    /// A lone value counts as a list of one.
    static std::vector<YAML::Node> items_of(const YAML::Node& node) {
        if (!node.IsDefined() || node.IsNull()) return {};
        if (!node.IsSequence()) return {node};
        std::vector<YAML::Node> items;
        for (const auto& item : node) items.push_back(item);
        return items;
    }

    void add(std::string_view command, const std::string& text, const YAML::Node& origin) {
        if (text.empty()) return;
        entry_.commands.push_back({fmt::format("{} {}", command, text), place_of(origin.Mark())});
    }
    void add(std::string_view command, const YAML::Node& node) {
        add(command, text_of(node), node);
    }

    /// Older collections have a text where newer ones have a map of parts.
    std::string parts_of(const YAML::Node& node, std::initializer_list<const char*> names,
                         std::string_view joint) {
        if (!node.IsDefined() || !node.IsMap()) return text_of(node);
        std::string text;
        for (const std::string_view name : names) {
            const YAML::Node part = node[std::string(name)];
            const std::string value = name == "date" ? parts_of(part, {"year", "month", "day"}, "-")
                                      : name == "tourney" ? parts_of(part, {"name"}, "")
                                                          : text_of(part);
            if (!text.empty() && !value.empty()) text += joint;
            text += value;
        }
        return text;
    }

    void add_credits(const YAML::Node& root) {
        for (const YAML::Node& author : items_of(root["authors"])) add("Author", author);
        std::string source = parts_of(
            root["source"], {"name", "volume", "issue", "round", "problemid", "date"}, ", ");
        const std::string rest = parts_of(root, {"source-id", "date"}, ", ");
        source += source.empty() || rest.empty() ? rest : ", " + rest;
        add("Origin", source, root);
        add("Award", parts_of(root["award"], {"distinction", "tourney"}, ", "), root);
        add("Award", text_of(root["distinction"]), root);
        for (const YAML::Node& comment : items_of(root["comments"])) add("Remark", comment);
    }

    void add_men(const YAML::Node& root) {
        const YAML::Node men = root["algebraic"];
        if (!men.IsDefined() || !men.IsMap())
            refuse(root, "the entry has no map 'algebraic' of its men");
        for (const auto& colour : men) {
            const std::string command = "Pieces " + text_of(colour.first);
            for (const YAML::Node& man : items_of(colour.second)) add(command, man);
        }
    }

    /// Olive keeps conditions and options in one list.
    std::string_view command_for(const YAML::Node& option) {
        const std::string text = fold_keyword(text_of(option));
        const std::string word = text.substr(0, text.find(' '));
        if (word == "totalinvisible") return "Pieces";
        const bool is_option =
            KeywordTable(option_catalogue()).match(word, Language::english).count == 1;
        return is_option ? "Option" : "Condition";
    }

    void add_twins(const YAML::Node& twins) {
        if (!twins.IsDefined() || twins.IsNull()) return;
        if (!twins.IsMap()) refuse(twins, "'twins' must be a map from letters to changes");
        std::vector<std::pair<std::string, OlvCommand>> sorted;
        for (const auto& twin : twins) sorted.emplace_back(text_of(twin.first), field(twin.second));
        std::sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) {
            return std::pair(a.first.size(), a.first) < std::pair(b.first.size(), b.first);
        });
        for (const auto& twin : sorted) {
            const char* command = twin.first == "a" ? "ZeroPosition " : "Twin ";
            entry_.commands.push_back({command + twin.second.text, twin.second.place});
        }
    }

    int first_line_;
    std::size_t bytes_ = 0;
    OlvEntry entry_;
};

}  // namespace

OlvEntry read_olv_entry(const std::string& document, int first_line) {
    OlvTranslator translator(first_line);
    try {
        const YAML::Node root = YAML::Load(document);
        return root.IsNull() ? OlvEntry{} : translator.translate(root);
    } catch (const YAML::Exception& fault) {
        throw InputError("bad YAML: " + fault.msg, translator.place_of(fault.mark));
    }
}

}  // namespace dawson
