#include "compose/model/composition.hpp"

namespace dawson {
namespace {

std::size_t bytes_of_nodes(const std::vector<SolutionNode>& nodes) {
    std::size_t bytes = 0;
    for (const SolutionNode& node : nodes)
        bytes +=
            sizeof(node) + 2 * node.turn.size() * sizeof(PlayedMove) + bytes_of_nodes(node.next);
    return bytes;
}

}  // namespace

std::size_t Composition::bytes() const {
    std::size_t total =
        2 * sizeof(Composition) + setting.diagram.men.capacity() * sizeof(PlacedMan) +
        setting.stipulation.graph.size() * sizeof(Node) + changes.size() * sizeof(TwinChange) +
        2 * merit.items.size() * sizeof(Merit::Item) + bytes_of_nodes(solutions);
    for (const Loss& loss : losses) total += bytes_of_nodes(loss.turns);
    return total;
}

}  // namespace dawson
