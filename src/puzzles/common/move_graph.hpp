#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "pieces/move_tables.hpp"

namespace dawson {

/// For each square, the other squares that it leads to: each once, in rising order.
using Graph = std::vector<std::vector<Square>>;

/// Where a white man of the kind can move on the empty board.
/// Throws `InputError` if the moves are too many to keep.
Graph move_graph(const MoveTables& move_tables, Kind kind);

/// Whether the empty board decides the puzzles about the kind's attacks. That holds for leapers,
/// and for riders, because a man that blocks a rider attacks the rest of the line itself.
bool attacks_form_graph(const MoveTables& move_tables, Kind kind);

/// What such a man attacks on the empty board. Throws like the above.
Graph attack_graph(const MoveTables& move_tables, Kind kind);

Graph reversed(const Graph& graph);

/// With every arc in both directions.
Graph undirected(const Graph& graph);

bool has_arc(const Graph& graph, Square from, Square to);

/// The squares of the graph, in rising order.
std::vector<Square> squares_of(const Graph& graph);

/// The same numbers on every run and every platform.
class Lots {
public:
    std::size_t below(std::size_t count) { return engine_() % count; }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    std::mt19937 engine_;
};

/// Keeps the offered square of the lowest rating, drawing lots among equals.
class Lowest {
public:
    explicit Lowest(Lots& lots) : lots_(lots) {}

    void offer(Square square, std::int64_t rating) {
        if (best_ == no_square || rating < rating_) {
            best_ = square;
            rating_ = rating;
            equals_ = 1;
        } else if (rating == rating_ && lots_.below(++equals_) == 0) {
            best_ = square;
        }
    }

    /// `no_square` if none was offered.
    [[nodiscard]] Square square() const { return best_; }

private:
    Lots& lots_;
    Square best_ = no_square;
    std::int64_t rating_ = 0;
    std::size_t equals_ = 0;
};

}  // namespace dawson
