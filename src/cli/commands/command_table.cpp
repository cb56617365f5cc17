#include "cli/commands/command_table.hpp"

#include <utility>

namespace dawson::cli {
namespace {

struct SubcommandRow {
    const char* name;
    std::shared_ptr<Subcommand> (*make)();
    const char* summary;
};

constexpr SubcommandRow subcommand_rows[] = {
    {"solve", solve_command, "Print every solution, in Popeye's layout"},
    {"check", check_command, "Say whether each problem is sound, and if not, why"},
    {"compose", compose_command, "Find new sound problems, repairs, twins and lighter settings"},
    {"merge", merge_command, "Print what a run would have, from the parts of its shards"},
    {"perft", perft_command, "Count the sequences of turns of a given length"},
    {"bench", bench_command, "Time a fixed set of searches, and count their nodes"},
    {"moves", moves_command, "List the legal moves"},
    {"diagram", diagram_command, "Draw the diagrams"},
    {"column", column_command, "Set numbered diagrams and their solutions for print"},
    {"why", why_command, "Show what refutes a move, or what answers a defence"},
    {"find", find_command, "Search collections for anticipations and duplicates"},
    {"place", place_command, "Place men that attack no other, or every empty square"},
    {"tour", tour_command, "Lead a man over every square once"},
    {"convert", convert_command, "Write problems in another format"},
    {"list", list_command, "List the men, conditions, boards or options that Dawson knows"},
    {"explain", explain_command, "Say what a keyword, a man or a board means"},
};

/// The tests run these, on the files of docs/examples.
constexpr std::pair<std::string_view, const char*> example_rows[] = {
    {"dawson", "echo 'Pieces White Kb3 Rh2 Black Kb1 Stipulation #1' | dawson solve"},
    {"dawson", "dawson check --help"},
    {"solve", "dawson solve entries.inp"},
    {"solve", "dawson solve --keys --stipulation '#2' mates.fen"},
    {"solve", "dawson solve --notation short entries.inp"},
    {"solve", "dawson solve --any entries.inp"},
    {"solve", "dawson solve --html entries.inp > entries.html"},
    {"check", "dawson check entries.inp"},
    {"check", "dawson check --all --themes --stipulation '#2' mates.fen"},
    {"compose", "dawson compose new --stipulation '#2' --white KQR --black KP"},
    {"compose", "dawson compose repair --help"},
    {"new", "dawson compose new --stipulation 'h#2' --theme ideal-mate --count 5"},
    {"new", "dawson compose new --stipulation '#2' --white KR --black K --exhaustive"},
    {"complete", "dawson compose complete novotny.inp"},
    {"repair", "dawson compose repair --count 3 cooked.inp"},
    {"economy", "dawson compose economy --stipulation '#2' morphy.fen"},
    {"twins", "dawson compose twins --count 3 --stipulation '#2' morphy.fen"},
    {"merge", "dawson solve --shard 1/2 long.inp > part-1"},
    {"merge", "dawson solve --shard 2/2 long.inp > part-2"},
    {"merge", "dawson merge part-1 part-2"},
    {"perft", "echo InitialGameArray | dawson perft 4"},
    {"bench", "dawson bench"},
    {"moves", "echo 'Board Torus Pieces White Sa1 Bc1' | dawson moves --paths"},
    {"diagram", "dawson diagram --format latex entries.inp > entries.tex"},
    {"diagram", "dawson diagram --format svg --key -s '#2' morphy.fen > morphy.svg"},
    {"column", "dawson column --title 'Originals' entries.inp > column.html"},
    {"column", "dawson column --format latex --notation figurine entries.inp > column.tex"},
    {"why", "dawson why Ra5 -s '#2' morphy.fen"},
    {"why", "dawson why '1.Ra6 Bc7' --notation short -s '#2' morphy.fen"},
    {"find", "dawson find -s '#2' morphy.fen entries.inp"},
    {"find", "dawson find --duplicates entries.inp mates.fen"},
    {"place", "dawson place --piece Q --independent --count"},
    {"place", "dawson place --piece R --board 4x4x4 --dominating"},
    {"tour", "dawson tour --piece S --board '8x8 CubeSurface' --closed"},
    {"convert", "dawson convert --to olv entries.inp > entries.olv"},
    {"convert", "dawson convert --stipulation '#2' mates.fen"},
    {"list", "dawson list conditions | grep Circe"},
    {"explain", "dawson explain grasshopper"},
    {"explain", "dawson explain Satzspiel"},
};

}  // namespace

std::string examples_of(std::string_view name) {
    std::string text = "Examples:";
    for (const auto& [owner, command] : example_rows) {
        if (owner == name) text.append("\n  ").append(command);
    }
    return text;
}

std::vector<std::string_view> subcommand_names() {
    std::vector<std::string_view> names;
    for (const SubcommandRow& row : subcommand_rows) names.emplace_back(row.name);
    return names;
}

void declare_subcommands(Arguments& arguments) {
    for (const SubcommandRow& row : subcommand_rows) {
        arguments.subcommand(row.name, row.summary, row.make());
    }
}

}  // namespace dawson::cli
