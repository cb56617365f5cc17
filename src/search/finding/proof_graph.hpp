#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <unordered_map>
#include <vector>

#include "core/key_hash.hpp"
#include "search/finding/proof_numbers.hpp"

namespace dawson {

/// The positions that a `ProofSearch` has expanded. An edge holds the numbers that its position had
/// when the search last came back from it.
template <class Move>
class ProofGraph {
public:
    struct Edge {
        Move move;
        std::uint32_t outcome = 0;  ///< Which of the turns that start with the move.
        ProofNumbers numbers;
    };

    struct Vertex {
        std::vector<Edge> edges;  ///< None once it is decided.
        ProofNumbers numbers;
        std::uint32_t work = 0;  ///< The expansions at it and below it.
    };

    explicit ProofGraph(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    [[nodiscard]] Vertex* find(const Key& key) {
        const auto found = vertices_.find(key);
        return found == vertices_.end() ? nullptr : &found->second;
    }

    /// The vertex stays where it is until `make_room`.
    Vertex& add(const Key& key, const std::vector<Edge>& edges) {
        Vertex& vertex = vertices_[key];
        vertex.edges = edges;
        edge_count_ += edges.size();
        return vertex;
    }

    void drop_edges(Vertex& vertex) {
        edge_count_ -= vertex.edges.size();
        vertex.edges = std::vector<Edge>();
    }

    [[nodiscard]] bool is_full() const { return bytes() > most_bytes_; }

    /// Forgets the vertices with the least work, until half of the memory is free.
    void make_room() {
        for (std::uint64_t least = 2; bytes() > most_bytes_ / 2; least *= 2) {
            for (auto entry = vertices_.begin(); entry != vertices_.end();) {
                const bool stays = entry->second.work >= least;
                if (!stays) edge_count_ -= entry->second.edges.size();
                entry = stays ? std::next(entry) : vertices_.erase(entry);
            }
        }
    }

private:
    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t bytes_per_vertex = 128;  // With the map's and the allocator's.
        return vertices_.size() * bytes_per_vertex + edge_count_ * sizeof(Edge);
    }

    std::size_t most_bytes_;
    std::size_t edge_count_ = 0;
    std::unordered_map<Key, Vertex, KeyHash> vertices_;
};

}  // namespace dawson
