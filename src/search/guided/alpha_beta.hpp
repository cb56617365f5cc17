#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/node_counter.hpp"
#include "mailbox/movegen.hpp"
#include "search/guided/proven_wins.hpp"
#include "search/guided/static_evaluation.hpp"

namespace dawson {

/// A playing engine for the attacker, in a game without drops: principal variation search with a
/// null move, late move reductions and a quiescence search.
///
/// Its scores are guesses, except for `won`. That one comes only from `ProvenWins`, or from a
/// position in which every legal defence has been searched and is won. The defender's moves are
/// pruned only after one of them has held.
class AlphaBeta {
public:
    static constexpr int won = 4000;

    struct Request {
        int turns = 0;
        std::uint64_t nodes = 0;
        int least = 0;  ///< Only a move that scores more is of use.
        /// It is tried first, and picked unless another is better by the bonus, which may be
        /// negative.
        mailbox::Move favourite = {};
        int bonus = 0;
    };
    struct Verdict {
        int score = 0;  ///< For the attacker. A pawn is worth about 100, and a repetition 0.
        mailbox::Move move = {};
        int turns = 0;  ///< If it is won.
    };

    /// It keeps the references.
    AlphaBeta(const mailbox::Tables& tables, ProvenWins& wins, Side attacker, bool stalemate_wins);

    /// Deepens until the attacker to move has won or the nodes are spent. May throw `Stopped`.
    Verdict think(const mailbox::State& state, const Request& request);
    /// The legal moves, the likeliest first.
    mailbox::Moves ordered_moves(const mailbox::State& state, int turns);

    /// Play that returns to an entered position is a repetition.
    void enter(const Key& key);
    void leave();
    void leave_all();
    [[nodiscard]] bool repeats(const Key& key) const;

private:
    struct Scored {
        mailbox::Move move;
        bool checks = false;
        int order = 0;
    };
    struct Window {
        int alpha;
        int beta;
    };
    struct Frame;

    Verdict search_root(const mailbox::State& state, const Request& request, int depth,
                        const Verdict& before);
    int search(const mailbox::State& state, mailbox::Move last, int turns, int depth,
               Window window);
    std::optional<int> settle_early(Frame& frame);
    std::optional<int> prune(Frame& frame);
    int search_moves(Frame& frame);
    [[nodiscard]] static bool is_pruned(const Frame& frame, const Scored& scored);
    std::optional<int> search_move(Frame& frame, const Scored& scored);
    [[nodiscard]] static int reduction(const Frame& frame, const Scored& scored);
    int conclude(Frame& frame);
    static void correct_guess(const Frame& frame);
    int quiesce(Frame& frame);

    void add_moves(Frame& frame, bool only_captures);
    [[nodiscard]] bool loses_material(const mailbox::State& state, mailbox::Move move) const;
    Scored take_best(std::size_t from);
    void reward(const Frame& frame, mailbox::Move move, int bonus);
    std::int16_t& reply_history(mailbox::Move last, mailbox::Move move);

    mailbox::MoveGen movegen_;
    StaticEvaluation evaluation_;
    ProvenWins& wins_;
    NodeCounter& counter_;
    Side attacker_;
    bool stalemate_wins_;
    int won_turns_ = 0;            // Of the last search that returned a win.
    std::uint64_t last_node_ = 0;  // Later ones score as draws, and no guess is stored.

    std::array<mailbox::BySquare<std::int16_t>, mailbox::most_pieces> history_{};
    std::vector<std::int16_t> reply_history_;
    std::array<mailbox::Move, 64> killers_{};
    mailbox::Moves generated_;
    std::vector<Scored> moves_;  // The frames of the path share this stack.
    std::vector<std::uint64_t> path_;
    std::array<std::uint16_t, 4096> path_filter_{};  // How many keys of the path hash here.
};

}  // namespace dawson
