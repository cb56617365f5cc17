// Fits a network of search/ordering to mates with known lines, and prints it as C++.
// docs/search.md says how to run it.

#include <iostream>
#include <string_view>
#include <utility>
#include <vector>

#include "defence_costs.hpp"
#include "samples.hpp"
#include "training.hpp"

namespace {

using dawson::bits::OrderingNetwork;

void print_row(const OrderingNetwork::Row& row, const char* end) {
    const char* separator = "{";
    for (const int weight : row) std::cout << std::exchange(separator, ",") << weight;
    std::cout << '}' << end;
}

void print_network(const OrderingNetwork& network, const char* name) {
    std::cout << "// Written by tests/search/fit_ordering.\n\n"
                 "#include \"search/ordering/ordering_network.hpp\"\n\n// clang-format off\n"
                 "const dawson::bits::OrderingNetwork dawson::bits::"
              << name << "{\n";
    print_row(network.biases, ",\n{{\n");
    for (const OrderingNetwork::Row& row : network.weights) print_row(row, ",\n");
    std::cout << "}},\n";
    print_row(network.outputs, ",\n");
    std::cout << network.offset << "};\n// clang-format on\n";
}

}  // namespace

int main(int count, char** arguments) {
    using namespace dawson::fit;
    const std::string_view job = count == 2 ? arguments[1] : "";
    if (job == "attacks") {
        constexpr int epochs = 5;
        print_network(train(attack_outcomes(read_mates(std::cin)), Aim::odds_of_win, epochs),
                      "mate_odds");
    } else if (job == "costs") {
        measure_defences(read_mates(std::cin), std::cout);
    } else if (job == "self-costs") {
        measure_self_defences(std::cin, std::cout);
    } else if (job == "defences" || job == "self-defences") {
        constexpr int epochs = 12;
        print_network(train(read_defences(std::cin), Aim::least_cost, epochs),
                      job == "defences" ? "defence_odds" : "self_defence_odds");
    } else {
        std::cerr << "usage: fit_ordering attacks < MATES.epd > src/search/ordering/mate_odds.cpp\n"
                     "       fit_ordering costs < MATES.epd > COSTS\n"
                     "       fit_ordering defences < COSTS > src/search/ordering/defence_odds.cpp\n"
                     "       fit_ordering self-costs < SELFMATES.fen > COSTS\n"
                     "       fit_ordering self-defences < COSTS > "
                     "src/search/ordering/self_defence_odds.cpp\n";
        return 2;
    }
}
