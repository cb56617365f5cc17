#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "solver/report/variation_builder.hpp"

namespace dawson {

/// Finds the lines of help and series play, one at a time. Each method returns true as soon as
/// `take` does.
class Lines {
public:
    /// Gets the first turn of a line, and the rest below it.
    using Take = FunctionRef<bool(SolutionNode line, bool is_short)>;

    /// `take` must outlive this.
    Lines(Walker& walker, Take take)
        : walker_(walker),
          spec_(walker.spec()),
          searcher_(walker.searcher()),
          forks_(walker, {.variations = true}),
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

    Walker& walker_;
    const SearchSpec& spec_;
    Searcher& searcher_;
    Variations forks_;
    Take take_;
    std::vector<SolutionNode> path_;
    bool is_short_ = false;
};

}  // namespace dawson
