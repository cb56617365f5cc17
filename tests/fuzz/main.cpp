// What libFuzzer calls. It passes over flags with two dashes, so `--target=NAME` picks the target,
// and `--dictionary` prints the product's keywords in libFuzzer's format.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/input_error.hpp"
#include "fuzz/mutator.hpp"
#include "fuzz/targets.hpp"
#include "render/glossary/glossary.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace dawson::fuzz {
namespace {

struct Target {
    std::string_view name;
    void (*run)(const std::string&);
    /// Of eight mutations, so many change whole commands of the input language.
    unsigned eighths_by_commands = 0;
};

constexpr Target targets[] = {
    {"language", read_language, 4},
    {"epd", read_epd},
    {"pgn", read_pgn},
    {"olive", read_olive},
    {"json", read_json},
    {"csv", read_csv},
    {"latex", read_latex},
    {"betza", read_betza},
    {"work", read_work},
    {"stipulation", read_stipulations},
    {"solve", solve, 7},
};

const Target* chosen = nullptr;

void print_dictionary() {
    const auto print = [](const Keyword& name) {
        for (const std::string_view word : {name.english, name.german, name.french}) {
            if (!word.empty()) fmt::print("\" {} \"\n", word);
        }
    };
    for (const GlossaryEntry& entry : glossary()) {
        print(entry.name);
        for (const VariantEntry& variant : entry.variants) print(variant.name);
    }
}

void choose_target(std::span<char*> words) {
    for (const std::string_view word : words) {
        if (word == "--dictionary") {
            print_dictionary();
            std::exit(0);
        }
        for (const Target& target : targets) {
            if (word == fmt::format("--target={}", target.name)) chosen = &target;
        }
    }
    if (chosen != nullptr) return;
    for (const Target& target : targets) fmt::print(stderr, "--target={} ", target.name);
    fmt::print(stderr, "are the choices; see scripts/fuzz\n");
    std::exit(2);
}

}  // namespace
}  // namespace dawson::fuzz

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    dawson::fuzz::choose_target({*words, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    dawson::fuzz::chosen->run({data, data + size});
    return 0;
} catch (const dawson::InputError&) {
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    if (seed % 8 >= dawson::fuzz::chosen->eighths_by_commands) {
        return LLVMFuzzerMutate(data, size, most);
    }
    const std::string text = dawson::fuzz::with_other_commands({data, data + size}, seed);
    return text.copy(reinterpret_cast<char*>(data), most);
}

// NOLINTEND(readability-identifier-naming)
