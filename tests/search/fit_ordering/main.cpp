// Fits the network of search/ordering to mates with known lines, and prints it as C++.
// docs/search.md says how to run it.

#include <iostream>
#include <utility>
#include <vector>

#include "samples.hpp"
#include "training.hpp"

namespace {

using dawson::bits::OrderingNetwork;

void print_row(const OrderingNetwork::Row& row, const char* end) {
    const char* separator = "{";
    for (const int weight : row) std::cout << std::exchange(separator, ",") << weight;
    std::cout << '}' << end;
}

void print_network(const OrderingNetwork& network) {
    std::cout << "// Written by tests/search/fit_ordering.\n\n"
                 "#include \"search/ordering/ordering_network.hpp\"\n\n// clang-format off\n"
                 "const dawson::bits::OrderingNetwork dawson::bits::mate_odds{\n";
    print_row(network.biases, ",\n{{\n");
    for (const OrderingNetwork::Row& row : network.weights) print_row(row, ",\n");
    std::cout << "}},\n";
    print_row(network.outputs, ",\n");
    std::cout << network.offset << "};\n// clang-format on\n";
}

}  // namespace

int main() {
    using namespace dawson::fit;
    const std::vector<KnownMate> mates = read_mates(std::cin);
    if (mates.empty()) {
        std::cerr << "usage: fit_ordering < MATES.epd > src/search/ordering/mate_odds.cpp\n";
        return 2;
    }
    constexpr int epochs = 5;
    print_network(train(attack_outcomes(mates), epochs));
}
