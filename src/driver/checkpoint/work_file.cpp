#include "driver/checkpoint/work_file.hpp"

#include <fmt/core.h>

#include <boost/algorithm/hex.hpp>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <string_view>

#include "problem/setting_key.hpp"

namespace dawson {
namespace {

constexpr std::string_view work_magic = "dawson-work";

const char* kind_name(WorkFile::Kind kind) {
    return kind == WorkFile::Kind::checkpoint ? "checkpoint" : "part";
}

/// The `x` keeps an empty text a word.
std::string hex_word(std::string_view text) {
    std::string word = "x";
    boost::algorithm::hex_lower(text, std::back_inserter(word));
    return word;
}

std::string checksum_line(std::string_view body) {
    const Key sum = text_key(body);
    return fmt::format("end {:016x}{:016x}\n", sum.high, sum.low);
}

/// Reads the records that follow the first line. One that is malformed fails the stream.
class RecordReader {
public:
    RecordReader(std::istream& words, WorkFile& work) : words_(words), work_(work) {}

    /// False if the records make no sense.
    bool read_all() {
        std::string record;
        while (words_ >> record && record != "end") read_record(record);
        if (work_.format == 1) migrate_from_version_1();
        return words_ && (!work_.spec.inputs.empty() || work_.spec.command == "compose");
    }

private:
    void require(bool is_valid) {
        if (!is_valid) words_.setstate(std::ios::failbit);
    }

    template <class Value>
    Value read() {
        Value value{};
        words_ >> value;
        return value;
    }

    std::string read_text() try {
        const auto word = read<std::string>();
        require(word.starts_with('x'));
        return words_ ? boost::algorithm::unhex(word.substr(1)) : "";
    } catch (const boost::algorithm::hex_decode_error&) {
        require(false);
        return {};
    }

    ResultStore::Entries::key_type read_key() {
        ResultStore::Entries::key_type key;
        words_ >> std::hex >> key.first >> key.second >> std::dec;
        return key;
    }

    void read_record(const std::string& record) {
        RunSpec& spec = work_.spec;
        if (record == "unit") {
            const auto key = read_key();
            const auto entry = read<unsigned>();
            require(entry <= static_cast<unsigned>(ResultStore::Entry::in_parts));
            work_.results.entries.emplace(key, static_cast<ResultStore::Entry>(entry));
        } else if (record == "value") {
            const auto key = read_key();
            work_.results.values.emplace(key, read_text());
        } else if (record == "census") {
            read_enumeration_unit();
        } else if (record == "command") {
            words_ >> spec.command;
        } else if (record == "rules") {
            words_ >> work_.rules;
        } else if (record == "flag") {
            const auto name = read<std::string>();
            spec.flags.emplace(name, read_text());
        } else if (record == "input") {
            spec.inputs.push_back({read_text(), read_text()});
        } else if (record == "shard") {
            const auto number = read<int>();
            const auto count = read<int>();
            require(1 <= number && number <= count);
            if (words_) work_.shard = {number - 1, count};
        } else if (record == "choice") {
            choices_.push_back(read<int>());
        } else {
            require(record == "stipulation");
            spec.flags.emplace(record, read_text());
        }
    }

    void read_enumeration_unit() {
        auto& unit = work_.results.enumeration_units[{read<int>(), read<std::uint64_t>()}];
        for (std::uint64_t& count : unit.tally) words_ >> count;
        const auto finds = read<std::size_t>();
        while (words_ && unit.finds.size() < finds) words_ >> unit.finds.emplace_back();
    }

    /// Version 1 gave flags by position, as `choice` records, and had no version of the rules.
    void migrate_from_version_1() {
        RunSpec& spec = work_.spec;
        FlagValues& flags = spec.flags;
        std::erase_if(flags, [](const auto& flag) { return flag.second.empty(); });
        const auto add_switch = [&](const char* name, bool is_on) {
            if (is_on) flags.emplace(name, "");
        };
        const auto add_number = [&](const char* name, int value, int default_value) {
            if (value != default_value) flags.emplace(name, std::to_string(value));
        };
        if (spec.command == "solve" && choices_.size() == 2) {
            add_switch("keys", choices_[0] != 0);
            add_switch("json", choices_[1] == 1);
            add_switch("html", choices_[1] == 2);
        } else if (spec.command == "check" && choices_.size() == 4) {
            add_number("solutions", choices_[0], 1);
            add_switch("strict", choices_[1] != 0);
            add_switch("all", choices_[2] != 0);
            add_switch("json", choices_[3] != 0);
        } else if (spec.command == "compose" && choices_.size() == 5) {
            add_number("men", choices_[0], 0);
            add_number("solutions", choices_[1], 1);
            add_number("count", choices_[2], 0);
            add_switch("json", choices_[3] != 0);
            add_switch("longest", choices_[4] != 0);
            add_switch("exhaustive", true);
            if (!spec.inputs.empty()) flags.emplace("matrix", spec.inputs.front().name);
        } else {
            require(false);
        }
        work_.rules = 1;
    }

    std::istream& words_;
    WorkFile& work_;
    std::vector<int> choices_;
};

}  // namespace

std::string work_file_text(const WorkFile& work) {
    std::string text =
        fmt::format("{} {} {}\nrules {}\ncommand {}\n", work_magic, work_file_version,
                    kind_name(work.kind), work.rules, work.spec.command);
    for (const auto& [name, value] : work.spec.flags) {
        text += fmt::format("flag {} {}\n", name, hex_word(value));
    }
    text += fmt::format("shard {} {}\n", work.shard.index + 1, work.shard.count);
    for (const LoadedFile& input : work.spec.inputs) {
        text += fmt::format("input {} {}\n", hex_word(input.name), hex_word(input.bytes));
    }
    for (const auto& [key, entry] : work.results.entries) {
        text += fmt::format("unit {:016x} {:016x} {}\n", key.first, key.second,
                            static_cast<int>(entry));
    }
    for (const auto& [key, value] : work.results.values) {
        text += fmt::format("value {:016x} {:016x} {}\n", key.first, key.second, hex_word(value));
    }
    for (const auto& [key, unit] : work.results.enumeration_units) {
        text += fmt::format("census {} {}", key.first, key.second);
        for (const std::uint64_t count : unit.tally) text += fmt::format(" {}", count);
        text += fmt::format(" {}", unit.finds.size());
        for (const std::uint64_t placing : unit.finds) text += fmt::format(" {}", placing);
        text += '\n';
    }
    text += checksum_line(text);
    return text;
}

WorkFile read_work_file(const std::string& path, WorkFile::Kind kind,
                        const std::atomic<bool>* stop) {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("'{}' {}", path, cause));
    };
    const std::string text = read_file_while(path, stop, [](std::string_view start) {
        return work_magic.starts_with(start.substr(0, work_magic.size()));
    });
    std::istringstream words(text);
    WorkFile work{.kind = kind, .rules = 0};
    std::string magic;
    std::string its_kind;
    words >> magic >> work.format >> its_kind;
    if (magic != work_magic) refuse(fmt::format("is no {} of Dawson's", kind_name(kind)));
    constexpr const char* too_new = "was written by a later version of Dawson";
    if (work.format > work_file_version) refuse(too_new);
    const std::size_t end = text.rfind("\nend ") + 1;
    if (text.substr(end) != checksum_line(std::string_view(text).substr(0, end)) ||
        !RecordReader(words, work).read_all()) {
        refuse("is damaged or cut off");
    }
    if (work.rules > rules_version) refuse(too_new);
    if (its_kind != kind_name(kind)) {
        refuse(fmt::format("is a {}, not a {}", its_kind, kind_name(kind)));
    }
    return work;
}

}  // namespace dawson
