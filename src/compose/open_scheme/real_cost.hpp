#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "compose/complete/completer.hpp"
#include "compose/open_scheme/open_scheme.hpp"

namespace dawson {

/// The lines that are to be played, with the moves that their letters have in the diagram.
std::vector<SchemeLine> lines_in(const OpenScheme& scheme, const OpenDiagram& diagram);

/// The real flaws of the diagrams that have the logic of an open scheme: flights, duals,
/// refutations and cooks. A flaw that stays grows dearer, as in the breakout method, so that a
/// search trades it for others that can be mended.
class RealCost {
public:
    /// Both must outlive it.
    RealCost(CompletionTools& tools, const OpenScheme& scheme);

    /// The cost without surcharges, or some number from `bound` up. The game must be at the
    /// diagram.
    int cost(const OpenDiagram& diagram, int bound);
    /// Of the diagram that was last costed.
    [[nodiscard]] int surcharge() const { return surcharge_of(last_); }
    /// Makes that the present diagram, and returns where its flaws are.
    SquareHints keep();
    /// Makes the present flaws dearer, and the others slowly cheaper again. Returns by how much the
    /// present surcharge has grown.
    int reweigh();
    void forget();

    /// Help play that costs so much has too many cooks to be mended.
    static const int hopeless;
    /// It grows with the time that `cost` takes, but is the same in every run.
    std::int64_t work = 0;

private:
    struct Flaws {
        std::vector<Flaw> list;
        std::vector<std::size_t> slots;  ///< Of their surcharges, each once.
    };
    static constexpr int slot_bits = 10;

    [[nodiscard]] int surcharge_of(const Flaws& flaws) const;
    int battle_cost(const Scheme& whole, int bound);
    int help_cost(const OpenDiagram& diagram, const Scheme& whole, int bound);
    bool mends_cooks();
    int count_lines(int turns, int most);

    CompletionTools& tools_;
    CandidateGame& game_;
    const OpenScheme& scheme_;
    Setting setting_;
    StipulationCursor last_step_;
    Flaws last_;
    Flaws present_;
    std::array<int, 1 << slot_bits> surcharges_{};
};

}  // namespace dawson
