#pragma once

#include <vector>

#include "problem/options.hpp"
#include "solver/report/tree_stream.hpp"
#include "solver/report/tree_walker.hpp"

namespace dawson {

class KeyFinder;

/// Which parts of the play after a turn are wanted.
struct VariationDetail {
    bool variations = false;
    bool threats = false;  ///< Also decides whether zugzwang is marked.
    bool short_variations = true;
    bool mates_in_one = true;  ///< In self play: defences that mate at once, if longer ones exist.
    /// If set, long play shows one proof: the continuation that this finds after each defence, and
    /// only short threats. To show the shortest and all duals would take a complete search.
    KeyFinder* prover = nullptr;
};

/// Builds the tree of the play that follows a turn. All methods add to `node`, which stands for
/// the turn that led to the game's position, or for the lack of one.
class VariationBuilder {
public:
    /// Without a stream, the whole tree stays in memory.
    VariationBuilder(TreeWalker& walker, const VariationDetail& detail,
                     TreeStream* stream = nullptr)
        : walker_(walker),
          spec_(walker.spec()),
          searcher_(walker.searcher()),
          detail_(detail),
          stream_(stream) {}

    /// The step at `cursor` has just been made, and works.
    void add_after(SolutionNode& node, const StipulationCursor& cursor);
    /// The graph's node `id` holds.
    void add_holding(SolutionNode& node, NodeId id);
    /// The step at `cursor` comes next, and works.
    void add_step(SolutionNode& node, const StipulationCursor& cursor, int ply);

    /// Adds the threats and the defences that fail. Some defences may succeed.
    void add_defences(SolutionNode& node, const StipulationCursor& cursor, int ply,
                      bool with_refutations);
    /// Adds the defences that fail, and no threats.
    void add_set_play(SolutionNode& node, const StipulationCursor& cursor);
    /// Adds a defence that succeeds, and the forced turn, if any, by which it does.
    void add_refutation(SolutionNode& node, const Turn& turn, const StipulationCursor& cursor,
                        int ply);
    /// Adds the turns that break the constraint of the step at `cursor`, such as reflex mates.
    void add_obligations(SolutionNode& node, const StipulationCursor& cursor, int ply);

private:
    struct Threats {
        StipulationCursor cursor;
        std::vector<Turn> turns;
    };

    [[nodiscard]] bool shows_one_proof(const StipulationCursor& attack) const;
    void add_continuations(SolutionNode& node, const StipulationCursor& cursor, int ply);
    void add_operands(SolutionNode& node, const Node& part);
    void add_branch(SolutionNode& node, NodeId id, int ply);
    std::vector<Turn> add_turns(SolutionNode& node, const StipulationCursor& cursor, TurnRole role,
                                int ply);
    void add_turn(SolutionNode& node, const Turn& turn, const StipulationCursor& cursor,
                  TurnRole role, int ply);
    void add_failing(SolutionNode& node, const StipulationCursor& cursor, int ply,
                     const Threats& threats, bool with_refutations);
    Threats add_threats(SolutionNode& node, const StipulationCursor& cursor, int ply);
    bool is_worth_showing(const StipulationCursor& cursor, const Threats& threats);
    bool parries(const Threats& threats);

    TreeWalker& walker_;
    const SearchSpec& spec_;
    Searcher& searcher_;
    VariationDetail detail_;
    TreeStream* stream_;
};

}  // namespace dawson
