#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/parallel/scheduler.hpp"

namespace dawson {

/// Those who answer the questions of one solve: the calling thread's prover, and the crew once a
/// question has proved hard.
struct Staff {
    const SearchContext& context;
    Searcher& searcher;
    Monitor& monitor;
    const Resources& resources;
    Books books;
    bool works_alone = false;  ///< Whether the calling thread must answer everything.
    std::optional<Crew> crew;

    [[nodiscard]] std::uint64_t nodes() const {
        return searcher.counter().nodes() + (crew ? crew->nodes() : 0);
    }
};

/// Questions about the prover's present position, to be asked there and in order. The calling
/// thread answers them until they outlast its budget, and then leaves the rest to the crew.
class Round {
public:
    /// Whether each of the turns works, as the step at `cursor`. They must outlive the round.
    /// `owned`, unless it is empty, says which are this shard's.
    Round(Staff& staff, const StipulationCursor& cursor, std::span<const Turn> turns,
          std::vector<bool> owned = {});
    /// One question: see `Unit`.
    Round(Staff& staff, const StipulationCursor& cursor, bool is_made);
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;
    ~Round();

    /// Whether the turn is another shard's. It then does not work here.
    [[nodiscard]] bool is_foreign(std::size_t index) const;
    bool works(std::size_t index);

private:
    [[nodiscard]] std::span<const Turn> path(std::size_t index) const;
    std::optional<bool> ask(std::size_t index, bool may_be_split);
    std::optional<bool> ask_within_budget(std::size_t index);
    void hand_to_crew(std::size_t first);

    Staff& staff_;
    StipulationCursor cursor_;
    bool is_made_ = true;
    std::span<const Turn> turns_;
    std::vector<bool> owned_;
    Books::Sharing sharing_ = Books::Sharing::none;
    std::uint64_t spent_ = 0;
    std::optional<GeneralGame> start_;
    std::shared_ptr<Batch> batch_;
    std::vector<std::size_t> unit_of_turn_;
};

}  // namespace dawson
