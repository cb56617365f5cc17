#include "formats/problem_json/json_reader.hpp"

#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/common/entry_reader.hpp"
#include "formats/olive/olive_entry.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Cuts a stream of JSON into the objects that are entries, so that an array of any length is read
/// one entry at a time. In a reply of YACPDB, they are those in the array `entries`.
class EntrySplitter {
public:
    /// Takes the next character, and says whether it has completed `entry`.
    bool take(char c) {
        // No string goes over a line end, so a stray quotation mark spoils only its own line.
        const bool is_text = in_string_ && c != '\n';
        in_string_ = c != '\n' && (is_escaped_ || (c == '"') != in_string_);
        is_escaped_ = is_text && !is_escaped_ && c == '\\';
        if (depth_ == 0) return !is_text && take_between_entries(c);
        entry += c;
        if (is_text) return false;
        if (c == '[' && opens_entries()) {
            open_wrappers_ += std::exchange(depth_, 0);
            in_entries_ = true;
        }
        if (c == '{') ++depth_;
        return c == '}' && --depth_ == 0;
    }

    [[nodiscard]] bool is_in_entry() const { return depth_ > 0; }

    /// Whether the line starts another entry although this one is open, as after a line cut short.
    [[nodiscard]] bool breaks_off_before(std::string_view line) const {
        if (!is_in_entry() || !line.starts_with('{')) return false;
        return std::string_view("[,:").find(trimmed(entry).back()) == std::string_view::npos;
    }

    std::string entry;
    /// Something other than brackets and commas has stood between the entries.
    bool has_stray_text = false;

private:
    bool take_between_entries(char c) {
        if (open_wrappers_ > 0 && !in_entries_) {
            open_wrappers_ += c == '{' ? 1 : c == '}' ? -1 : 0;
        } else if (c == '{') {
            entry = c;
            depth_ = 1;
        } else if (c == ']') {
            in_entries_ = false;
        } else if (std::string_view("[, \t\n").find(c) == std::string_view::npos) {
            has_stray_text = true;
        }
        return false;
    }

    [[nodiscard]] bool opens_entries() const {
        const std::string_view before(entry.data(), entry.size() - 1);
        return before.substr(0, before.find_last_not_of(": \t\n") + 1).ends_with("\"entries\"");
    }

    int depth_ = 0;
    int open_wrappers_ = 0;
    bool in_entries_ = false;
    bool in_string_ = false;
    bool is_escaped_ = false;
};

/// Refuses what the parser would lose or choke on: a repeated key, and deep nesting.
nlohmann::json parse_entry(const std::string& text) {
    using Event = nlohmann::json::parse_event_t;
    constexpr int deepest = 16;
    std::vector<std::set<std::string>> keys;
    return nlohmann::json::parse(text, [&](int depth, Event event, const nlohmann::json& value) {
        if (depth > deepest) throw InputError("the entry is nested too deeply");
        if (event == Event::object_start) keys.emplace_back();
        if (event == Event::object_end) keys.pop_back();
        if (event == Event::key && !keys.back().insert(value.get<std::string>()).second) {
            throw InputError("the entry has " + in_quotes(value.get<std::string>()) + " twice");
        }
        return true;
    });
}

YAML::Node as_yaml(const nlohmann::json& value) {
    if (value.is_null()) return YAML::Node(YAML::NodeType::Null);
    if (value.is_primitive())
        return YAML::Node(value.is_string() ? value.get<std::string>() : value.dump());
    YAML::Node node(value.is_object() ? YAML::NodeType::Map : YAML::NodeType::Sequence);
    for (const auto& member : value.items()) {
        if (value.is_object()) {
            node.force_insert(member.key(), as_yaml(member.value()));
        } else {
            node.push_back(as_yaml(member.value()));
        }
    }
    return node;
}

class JsonReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    bool has_input() override { return used_ < line_.size() || peek_line(); }

    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        if (!take_entry(imported)) return std::nullopt;
        nlohmann::json entry;
        try {
            entry = parse_entry(source().text);
        } catch (const nlohmann::json::exception& fault) {
            // The library's message starts with its own code and a place within the entry.
            const std::string_view message = fault.what();
            const std::size_t cause = message.find(": ");
            throw InputError(
                "bad JSON in this entry: " +
                std::string(message.substr(cause == std::string_view::npos ? 0 : cause + 2, 120)));
        }
        if (entry.contains("success") && !entry.contains("algebraic")) {
            throw InputError("this reply of YACPDB has no entries");
        }
        if (entry.contains("schema") && entry["input"].is_string()) {
            return own_problem(entry["input"].get<std::string>(), imported.start);
        }
        require_small_entry(source().text.size());
        return read_olive_entry(as_yaml(entry), imported.start.line, imported);
    }

    /// Makes the next entry the source text. False if there is none in the next line.
    bool take_entry(ImportedEntry& imported) {
        do {
            if (used_ == line_.size()) {
                if (!peek_line()) return refuse_open_entry();
                const Token line = take_line();
                line_ = std::string(line.text) + '\n';
                line_number_ = line.place.line;
                used_ = 0;
            }
            if (scan_line(imported)) {
                source() = {
                    {}, imported.start.line, imported.start.column, std::move(splitter_.entry)};
                return true;
            }
        } while (splitter_.is_in_entry());
        return false;
    }

    bool scan_line(ImportedEntry& imported) {
        bool has_warned = false;
        while (used_ < line_.size()) {
            const SourcePlace place{line_number_, static_cast<int>(used_) + 1, 0};
            if (!splitter_.is_in_entry()) imported.start = place;
            if (used_ == 0 && splitter_.breaks_off_before(line_)) return refuse_open_entry();
            if (splitter_.take(line_[used_++])) return true;
            if (std::exchange(splitter_.has_stray_text, false) &&
                !std::exchange(has_warned, true)) {
                imported.warn("this text belongs to no entry, and is not used", place);
            }
        }
        return false;
    }

    bool refuse_open_entry() {
        if (!std::exchange(splitter_, {}).is_in_entry()) return false;
        throw InputError("this entry breaks off before its end");
    }

    /// Its places are those within the text, so all are moved to the entry.
    Problem own_problem(std::string input, SourcePlace place) try {
        LineReader lines(bytes_of_text(std::move(input)));
        ReadResult read = make_language_reader(lines, options())->next().value_or(ReadResult{});
        if (!read.problem) throw read.error.value_or(InputError("'input' holds no problem"));
        for (Twin& twin : read.problem->twins) {
            twin.setting.place = twin.intention.place = place;
            for (ConditionUse& use : twin.setting.conditions) use.place = place;
            for (PlayLine& line : twin.intention.lines) line.place = place;
        }
        if (read.problem->zero_position) read.problem->zero_position->place = place;
        return std::move(*read.problem);
    } catch (const InputError& fault) {
        throw InputError(fault.what(), place);
    }

    EntrySplitter splitter_;
    std::string line_;
    std::size_t used_ = 0;
    int line_number_ = 0;
};

}  // namespace

std::unique_ptr<FormatReader> make_json_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<JsonReader>(lines, options);
}

}  // namespace dawson
