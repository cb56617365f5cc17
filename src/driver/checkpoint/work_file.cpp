#include "driver/checkpoint/work_file.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <sstream>

namespace dawson::cli {
namespace {

constexpr std::string_view work_magic = "dawson-work";
constexpr int work_version = 1;

const char* name_of(WorkFile::Kind kind) {
    return kind == WorkFile::Kind::checkpoint ? "checkpoint" : "part";
}

/// The `x` keeps an empty text a word.
std::string to_hex(std::string_view text) {
    std::string word = "x";
    for (const unsigned char byte : text) word += fmt::format("{:02x}", byte);
    return word;
}

std::string read_hex(std::istream& words) {
    std::string word;
    words >> word;
    std::string text;
    for (std::size_t at = 1; at + 2 <= word.size(); at += 2) {
        unsigned char byte = 0;
        std::from_chars(word.data() + at, word.data() + at + 2, byte, 16);
        text += static_cast<char>(byte);
    }
    if (to_hex(text) != word) words.setstate(std::ios::failbit);
    return text;
}

std::string last_line(std::string_view body) {
    const Key sum = key_of_text(body);
    return fmt::format("end {:016x}{:016x}\n", sum.high, sum.low);
}

void read_entry(std::istream& words, ResultStore::Entries& entries) {
    ResultStore::Entries::key_type key;
    int entry = -1;
    words >> std::hex >> key.first >> key.second >> std::dec >> entry;
    if (entry < 0 || entry > 2) return words.setstate(std::ios::failbit);
    entries.emplace_hint(entries.end(), key, static_cast<ResultStore::Entry>(entry));
}

void read_page(std::istream& words, EnumerationStore::UnitResults& unit_results) {
    EnumerationStore::UnitResults::key_type unit;
    words >> unit.first >> unit.second;
    EnumerationStore::UnitResult& unit_result = unit_results[unit];
    for (std::uint64_t& count : unit_result.tally) words >> count;
    std::size_t finds = 0;
    words >> finds;
    while (words && unit_result.finds.size() < finds) words >> unit_result.finds.emplace_back();
}

std::string page_text(const EnumerationStore::UnitResults::key_type& unit,
                      const EnumerationStore::UnitResult& unit_result) {
    std::string text = fmt::format("census {} {}", unit.first, unit.second);
    for (const std::uint64_t count : unit_result.tally) text += fmt::format(" {}", count);
    text += fmt::format(" {}", unit_result.finds.size());
    for (const std::uint64_t placing : unit_result.finds) text += fmt::format(" {}", placing);
    return text + '\n';
}

/// What follows the first line. False if it makes no sense.
bool read_records(std::istream& words, WorkFile& work) {
    RunSpec& run_spec = work.run_spec;
    for (std::string record; words >> record;) {
        if (record == "unit") {
            read_entry(words, work.entries);
        } else if (record == "census") {
            read_page(words, work.unit_results);
        } else if (record == "flag") {
            words >> run_spec.texts.emplace_back().first;
            run_spec.texts.back().second = read_hex(words);
        } else if (record == "command") {
            words >> run_spec.command;
        } else if (record == "choice") {
            words >> run_spec.choices.emplace_back();
        } else if (record == "stipulation") {
            run_spec.stipulation = read_hex(words);
        } else if (record == "input") {
            run_spec.inputs.emplace_back().name = read_hex(words);
            run_spec.inputs.back().bytes = read_hex(words);
        } else if (record == "shard") {
            words >> work.shard.index >> work.shard.count;
            if (work.shard.index < 1 || work.shard.index-- > work.shard.count) return false;
        } else {
            return record == "end" && (!run_spec.inputs.empty() || run_spec.command == "compose");
        }
    }
    return false;
}

}  // namespace

Key key_of_text(std::string_view text) {
    Key key = key_of(0, text.size());
    for (const unsigned char byte : text) {
        key = {scramble(key.low ^ byte) + key.high, scramble(key.high + byte)};
    }
    return key;
}

std::string work_text(const WorkFile& work) {
    const RunSpec& run_spec = work.run_spec;
    std::string text = fmt::format("{} {} {}\ncommand {}\n", work_magic, work_version,
                                   name_of(work.kind), run_spec.command);
    for (const int choice : run_spec.choices) text += fmt::format("choice {}\n", choice);
    for (const auto& [name, value] : run_spec.texts) {
        text += fmt::format("flag {} {}\n", name, to_hex(value));
    }
    text += fmt::format("stipulation {}\nshard {} {}\n", to_hex(run_spec.stipulation),
                        work.shard.index + 1, work.shard.count);
    for (const LoadedFile& input : run_spec.inputs) {
        text += fmt::format("input {} {}\n", to_hex(input.name), to_hex(input.bytes));
    }
    for (const auto& [key, entry] : work.entries) {
        text += fmt::format("unit {:016x} {:016x} {}\n", key.first, key.second,
                            static_cast<int>(entry));
    }
    for (const auto& [unit, unit_result] : work.unit_results) text += page_text(unit, unit_result);
    return text + last_line(text);
}

WorkFile read_work_file(const std::string& path, WorkFile::Kind kind) {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("'{}' {}", path, cause));
    };
    const std::string text = file_start(path, [](std::string_view start) {
        return work_magic.starts_with(start.substr(0, work_magic.size()));
    });
    std::istringstream words(text);
    std::string magic;
    std::string its_kind;
    int version = 0;
    words >> magic >> version >> its_kind;
    if (magic != work_magic) refuse(fmt::format("is no {} of Dawson's", name_of(kind)));
    if (version > work_version) refuse("was written by a later version of Dawson");
    const std::size_t end = text.rfind("\nend ") + 1;
    WorkFile work{.kind = kind};
    if (text.substr(end) != last_line(std::string_view(text).substr(0, end)) ||
        !read_records(words, work)) {
        refuse("is damaged or cut off");
    }
    if (its_kind != name_of(kind))
        refuse(fmt::format("is a {}, not a {}", its_kind, name_of(kind)));
    return work;
}

}  // namespace dawson::cli
