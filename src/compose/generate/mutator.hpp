#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "compose/model/compose_spec.hpp"

namespace dawson {

/// Random numbers that are the same with every standard library.
class Luck {
public:
    Luck(std::uint64_t seed, std::uint64_t unit) : engine_(key_of(seed, unit).low) {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }
    bool percent(std::size_t chance) { return below(100) < chance; }
    /// From 0 to just under 1.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

private:
    std::mt19937_64 engine_;
};

/// The men that a composer has placed: first the kings, then others.
using Sketch = std::vector<PlacedMan>;

/// Makes sketches and changes them at random, within a commission. Most men go near a king.
class Sketcher {
public:
    /// Both must outlive the sketcher.
    Sketcher(const Groundwork& ground, Luck& luck);

    Sketch fresh();
    /// One small change. False if the one that it drew cannot be made.
    bool vary(Sketch& sketch);
    /// Takes back a move of each side, which may make the solution a move longer.
    bool retract_both(Sketch& sketch);

private:
    [[nodiscard]] bool put(Sketch& sketch, std::size_t index, Square square) const;
    Square anywhere();
    Square cramped();
    Square near(Square centre, int distance);
    Square square_for(const Sketch& sketch);
    Man spare_man(const Sketch& sketch);
    bool add(Sketch& sketch, Man man);
    bool replace(Sketch& sketch, std::size_t index);
    bool retract(Sketch& sketch, std::size_t index);
    bool shift(Sketch& sketch);
    void prepare_castling(Sketch& sketch);

    const Groundwork& ground_;
    Luck& luck_;
    Man victim_;  ///< The king that is most likely to be mated.
};

}  // namespace dawson
