#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "compose/candidate/candidate_game.hpp"

namespace dawson {

/// Costs measure how far a diagram is from its scheme. A flight that spoils a mate costs this much.
inline constexpr int flaw_cost = 100;
inline constexpr int no_bound = std::numeric_limits<int>::max() / 2;

/// One thing that is wrong with a diagram: moves from it, and what is wrong after the last.
struct Flaw {
    enum class Type : std::uint8_t {
        not_legal,  ///< An intended move. With no move, the diagram itself.
        is_legal,   ///< A reply to what should be the end.
        works,      ///< A cook, a dual, or a threat that should not be.
        fails,      ///< A refutation, or a last move that misses the goal.
        checks,     ///< A move that should be quiet.
        no_reply,   ///< An attack that ends the game too soon.
    };
    Type type = Type::not_legal;
    std::vector<SchemeMove> moves;
    StipulationCursor step;  ///< That the last move makes; of no node if it just reaches the goal.
    int distance = 0;        ///< From the goal, if it `fails` as the last move of all.
};

/// Compares the diagrams of a candidate game with a scheme. The cost is graded, so that a diagram
/// with fewer flights, duals, refutations or cooks is nearer even while it is unsound.
class FlawFinder {
public:
    /// The game and the plan must outlive the finder.
    FlawFinder(CandidateGame& game, const SolvePlan& plan, const Scheme& scheme);

    /// The cost of the game's men and the newcomer, or some number from `bound` up. `flaws`, if
    /// given, gets what makes it. Cooks count only if it `finds_cooks`.
    int cost(const PlacedMan& newcomer, int bound, std::vector<Flaw>* flaws = nullptr);

    /// Whether the flaw is gone, or is smaller, with the newcomer. This takes only a few moves.
    bool mends(const Flaw& flaw, const PlacedMan& newcomer);

    /// Whether the flaw is there in the diagram that was last costed.
    bool has(const Flaw& flaw);

    /// Only battle play of up to two moves is searched for cooks here. In all other play that takes
    /// a thousand times as long as the rest.
    [[nodiscard]] bool finds_cooks() const { return finds_cooks_; }

    /// What one more cook costs after so many. Many cooks often have one cause.
    static int cook_cost(int earlier) { return 1 + 5 * flaw_cost / (2 * earlier + 4); }

private:
    using Cursor = StipulationCursor;

    /// The lines as a tree.
    struct Branching {
        SchemeMove move;
        bool is_try = false;
        bool refutes = false;
        int size = 0;  ///< How many moves of all lines lie at or below it.
        std::vector<Branching> next;

        [[nodiscard]] bool names(const SchemeMove& turn) const;
    };

    void add_line(const SchemeLine& line);
    [[nodiscard]] bool is_over() const { return total_ >= bound_; }
    [[nodiscard]] bool is_defence(const Cursor& step) const;
    void add(int cost, Flaw::Type type, const Cursor& step, int distance = 0);
    void add_for_last_turn(int cost, Flaw::Type type, const Cursor& step, int distance = 0);
    bool play(const SchemeMove& move, FunctionRef<void()> visit);
    bool attack_works(const SchemeMove& attack, const Cursor& step);
    static Cursor shortest(Cursor step, FunctionRef<bool(const Cursor&)> works);

    void check_start(const Cursor& first);
    void check_move(const Branching& node, const Cursor& step);
    void check_after(const Branching& node, const Cursor& step);
    void check_attack(const Branching& node, const Cursor& step, const Cursor& defence);
    void check_goal(const Cursor& step);
    void check_choices(const Branching& node, const Cursor& step);
    void check_rivals(const Branching& node, const Cursor& step);
    void check_defences(const Branching& node, const Cursor& step);
    void check_threats(const Branching& node, const Cursor& step, const Cursor& length);
    void check_defence(const Branching& node, const Cursor& step, const Cursor& threat,
                       std::size_t first_threat);
    void check_other_defences(const Branching& node, const Cursor& step);
    void check_cooks(const Cursor& first);
    int goal_distance();
    bool is_there(const Flaw& flaw, std::size_t index);

    CandidateGame& game_;
    const SearchSpec& spec_;
    Goal goal_;
    Cursor first_;
    Side side_;
    bool is_post_key_;
    bool forbids_check_;
    bool finds_cooks_;
    int unnamed_keys_;  ///< How many more solutions are intended than the lines name.
    Branching root_;

    // Of the diagram that is being costed.
    int total_ = 0;
    int bound_ = 0;
    std::vector<Flaw>* flaws_ = nullptr;
    std::vector<SchemeMove> path_;     ///< Kept only while flaws are listed.
    std::vector<SchemeMove> threats_;  ///< Of each attack on the path.
};

}  // namespace dawson
