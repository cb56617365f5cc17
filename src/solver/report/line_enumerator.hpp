#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "solver/report/variation_builder.hpp"

namespace dawson {

/// Lists the lines of help and series play one at a time, depth first. It enters only turns that
/// are known to work, so it meets no dead end. Each method returns true as soon as `take` does.
class LineEnumerator {
public:
    /// Gets the first turn of a line, and the rest below it.
    using Take = FunctionRef<bool(SolutionNode line, bool is_short)>;

    /// `take` must outlive this.
    LineEnumerator(TreeWalker& walker, Take take)
        : walker_(walker),
          spec_(walker.spec()),
          searcher_(walker.searcher()),
          variations_(walker, {.variations = true}),
          take_(take) {}

    /// The step at `cursor` has just been made with this ply, and works.
    bool after_turn(const StipulationCursor& cursor, int ply);
    /// The same, if the side has gone without its turn.
    bool after(const StipulationCursor& cursor, int ply);

private:
    bool from_step(const StipulationCursor& cursor, int ply);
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
    std::vector<SolutionNode> path_;
    bool is_short_ = false;
};

}  // namespace dawson
