#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "solver/counting/line_tally.hpp"
#include "solver/report/variation_builder.hpp"

namespace dawson {

/// Lists the lines of help and series play one at a time, depth first. It enters only turns that
/// are known to work, so it meets no dead end. Each method returns true as soon as `take` does.
class LineEnumerator {
public:
    /// Gets the first turn of a line, and the rest below it.
    using Take = FunctionRef<bool(SolutionNode line, bool is_short)>;

    /// `take` must outlive this. With a tally it only counts: `take` gets empty lines, must add
    /// them to the tally, and is not called again for those from a position that the tally knows.
    LineEnumerator(TreeWalker& walker, Take take, LineTally* tally = nullptr)
        : walker_(walker),
          spec_(walker.spec()),
          searcher_(walker.searcher()),
          variations_(walker, {.variations = true}),
          take_(take),
          tally_(tally) {}

    /// The step at `cursor` has just been made with this ply, and works.
    bool after_turn(const StipulationCursor& cursor, int ply);
    /// The same, if the side has gone without its turn.
    bool after(const StipulationCursor& cursor, int ply);

private:
    bool from_step(const StipulationCursor& cursor, int ply);
    bool list_from_step(const StipulationCursor& cursor, int ply);
    bool from_end(NodeId end, const StipulationCursor& cursor, int ply);
    bool from_branch(NodeId id, int ply);
    [[nodiscard]] SolutionNode last_of_path(int ply) const;
    void add_endings(NodeId end, int ply, std::vector<SolutionNode>& lasts);
    bool finish(std::vector<SolutionNode> lasts);

    TreeWalker& walker_;
    const SearchSpec& spec_;
    Searcher& searcher_;
    VariationBuilder variations_;
    Take take_;
    LineTally* tally_;
    std::vector<SolutionNode> path_;
    bool is_short_ = false;
};

}  // namespace dawson
