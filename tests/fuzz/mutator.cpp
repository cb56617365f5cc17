#include "fuzz/mutator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "render/glossary/glossary.hpp"

namespace dawson::fuzz {
namespace {

using Choices = std::initializer_list<std::string_view>;

const std::vector<GlossaryEntry>& played_words(std::string_view section) {
    static const auto sections = [] {
        std::map<std::string_view, std::vector<GlossaryEntry>> made;
        for (const GlossaryEntry& entry : glossary()) {
            if (entry.is_played) made[entry.section].push_back(entry);
        }
        return made;
    }();
    return sections.at(section);
}

class CommandGenerator {
public:
    explicit CommandGenerator(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }

    std::string command() {
        switch (below(16)) {
            case 0: return "Board " + board();
            case 1: return "Reserve " + values(ArgumentKind::reserve);
            case 2:
            case 3: return "Option " + phrase("options");
            case 4:
            case 5: return "Stipulation " + stipulation();
            case 6:
            case 7:
            case 8:
            case 9: return "Pieces " + values(ArgumentKind::man);
            default: return "Condition " + phrase("conditions");
        }
    }

    std::string twin() {
        switch (below(6)) {
            case 0: return "Twin Condition " + phrase("conditions");
            case 1: return "Twin Add " + values(ArgumentKind::man);
            case 2: return "Twin Continued Stipulation " + stipulation();
            case 3: return fmt::format("Twin Substitute {} {}", kind(), kind());
            case 4:
                return fmt::format("Twin {} {} {}", one_of({"Move", "Exchange", "Shift"}), square(),
                                   square());
            default:
                return fmt::format("Twin {}", one_of({"Rotate 90", "Mirror a1<-->h1", "PolishType",
                                                      "Board Torus"}));
        }
    }

private:
    std::string_view one_of(Choices choices) { return choices.begin()[below(choices.size())]; }

    const GlossaryEntry& word(std::string_view section) {
        const std::vector<GlossaryEntry>& words = played_words(section);
        return words[below(words.size())];
    }

    std::string square() {
        return {static_cast<char>('a' + below(8)), static_cast<char>('1' + below(8))};
    }

    std::string_view kind() {
        return below(2) == 0 ? one_of({"K", "Q", "R", "B", "S", "P", "P"})
                             : word("pieces").name.english;
    }

    std::string_view number() {
        return one_of({"0", "1", "1", "2", "2", "3", "9", "255", "65536", "2147483647"});
    }

    std::string values(ArgumentKind takes) {
        const std::string_view colour = one_of({"White", "Black", "White", "Black", "Neutral"});
        switch (takes) {
            case ArgumentKind::nothing: return {};
            case ArgumentKind::squares: return below(2) == 0 ? square() : square() + square();
            case ArgumentKind::kinds:
            case ArgumentKind::optional_kinds: return fmt::format("{} {}", kind(), kind());
            case ArgumentKind::man:
                return fmt::format("{} {} {}{}", colour,
                                   below(3) == 0 ? word("attributes").name.english : "", kind(),
                                   square());
            case ArgumentKind::reserve: return fmt::format("{} {}", colour, kind());
            case ArgumentKind::texts: return fmt::format("{} {}", number(), number());
            default: return std::string(number());
        }
    }

    std::string phrase(std::string_view section) {
        const GlossaryEntry& entry = word(section);
        std::string text = fmt::format("{} {}", entry.name.english, values(entry.takes));
        while (!entry.variants.empty() && below(2) == 0) {
            const VariantEntry& variant = entry.variants[below(entry.variants.size())];
            text += fmt::format(" {} {}", variant.name.english, values(variant.takes));
        }
        return text;
    }

    std::string board() {
        const auto side = [&] {
            return one_of({"1", "2", "5", "8", "8", "8", "8", "9", "12", "27", "256"});
        };
        if (below(2) == 0) return std::string(word("boards").name.english);
        return fmt::format("{}x{}{}", side(), side(), one_of({"", "", "", "x1", "x2", "x2x2"}));
    }

    std::string stipulation() {
        const std::string_view length = one_of({"1", "1", "1", "2", "2", "2", "1.5", "3", "1000"});
        if (below(16) == 0) return fmt::format("{}{}", one_of({"win ", "dia", "ser-dia"}), length);
        return fmt::format(
            "{}{}{}",
            one_of({"", "", "h", "h", "s", "r", "semi-r", "hs", "hr", "reci-h", "ser-", "ser-h",
                    "ser-s", "ser-r", "ser-hs", "pser-h", "phser-", "1->ser-h", "exact-h"}),
            one_of({"#",    "#",   "#",  "=",  "#=",  "==", "!=", "!#",   "##",
                    "##!",  "~",   "+",  "+",  "x",   "x",  "%",  "ze4 ", "ke1 ",
                    "c81 ", "00 ", "ep", "ct", "ctr", "<>", "<>r"}),
            length);
    }

    std::mt19937 random_;
};

}  // namespace

std::string with_other_commands(std::string text, unsigned seed) {
    CommandGenerator generator(seed);
    const std::size_t end =
        std::min({text.find("EndProblem"), text.find("NextProblem"), text.size()});
    const std::size_t choice = generator.below(16);
    if (choice == 0) return text.insert(end, '\n' + generator.twin() + '\n');
    if (choice > 2)
        return text.insert(std::min(text.find("Twin"), end), '\n' + generator.command() + '\n');
    const std::size_t start = text.find('\n', generator.below(text.size() + 1));
    return start == std::string::npos ? text
                                      : text.erase(start, text.find('\n', start + 1) - start);
}

}  // namespace dawson::fuzz
