#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/anticipation/matrix_aligner.hpp"
#include "analysis/anticipation/play_moves.hpp"
#include "driver/search_options.hpp"
#include "language/reader/read_result.hpp"
#include "platform/text_spool.hpp"

// The work of `dawson find`. Each result is a line of six fields between tabs: the problem, the
// entry that resembles it, how much, that entry's stipulation and credits, and what they share.

namespace dawson {

/// Compares some problems with a stream of entries. It keeps only the few entries whose positions
/// are nearest, and solves those at the end to compare the play.
class AnticipationSearch {
public:
    /// It lists at most `count` entries for each problem. The options must outlive it.
    AnticipationSearch(std::size_t count, const SearchOptions& options);

    void look_for(const ReadResult& entry);
    [[nodiscard]] bool empty() const { return queries_.empty(); }
    void compare_with(const ReadResult& entry);

    /// Throws `Stopped` if the stop flag is raised.
    void write_results(TextOutput output);
    [[nodiscard]] std::string summary() const;

private:
    struct Candidate {
        std::string name;
        std::string credits;
        Twin twin;
        Alignment alignment;
        double position = 0;
        double rank = 0;
        std::optional<double> play;
    };
    struct Query {
        std::string name;
        Twin twin;
        Matrix matrix;
        std::optional<PlayMoves> moves;
        std::vector<Candidate> best;  ///< The best first.
    };

    std::optional<PlayMoves> solve(const Twin& twin);
    void consider(Query& query, const ReadResult& entry, const std::vector<Matrix>& matrices);
    void compare_play(Query& query);

    std::size_t count_;
    const SearchOptions& options_;
    SolverCache solver_cache_;
    MatrixAligner aligner_;
    std::vector<Query> queries_;
    std::uint64_t entries_ = 0;
    std::uint64_t listed_ = 0;
};

/// Finds the entries that have the position of an earlier one. It holds the men of each.
class DuplicateSearch {
public:
    /// The line for the entry, or nothing if it is new.
    std::string add(const ReadResult& entry);
    [[nodiscard]] std::string summary() const;

private:
    struct Known {
        std::uint64_t entry = 0;
        std::string name;
        std::string stipulation;
        std::string credits;
        Matrix matrix;
    };

    std::unordered_multimap<std::uint64_t, Known> known_;
    MatrixAligner aligner_;
    std::uint64_t entries_ = 0;
    std::uint64_t duplicates_ = 0;
};

}  // namespace dawson
