// Fits one network of search/ordering to Dawson's own searches, and prints it as C++.
// docs/search.md says how to run it.

#include <iostream>
#include <string>
#include <utility>

#include "samples.hpp"
#include "training.hpp"

namespace {

using dawson::bits::OrderingNetwork;

void print_row(const OrderingNetwork::Row& row, const char* end) {
    const char* separator = "{";
    for (const int weight : row) std::cout << std::exchange(separator, ",") << weight;
    std::cout << '}' << end;
}

void print_network(const std::string& name, const OrderingNetwork& network) {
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
    const std::string name = count > 1 ? arguments[1] : "";
    const bool is_cost = name == "mate_refutation_cost" || name == "selfmate_refutation_cost";
    const std::vector<KnownMate> mates =
        is_cost || name == "mate_odds" ? read_mates(std::cin) : std::vector<KnownMate>{};
    if (mates.empty()) {
        std::cerr << "usage: fit_ordering mate_refutation_cost|selfmate_refutation_cost|mate_odds "
                     "[MILLIONS_OF_NODES] < MATES.epd\n";
        return 2;
    }
    const std::uint64_t nodes = 1'000'000 * (count > 2 ? std::stoull(arguments[2]) : 300);
    print_network(name, is_cost ? train(refutation_costs(mates, name[0] == 's', nodes),
                                        Loss::differences, 12)
                                : train(attack_outcomes(mates), Loss::logistic, 4));
}
