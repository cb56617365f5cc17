#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/function_ref.hpp"
#include "core/input_error.hpp"
#include "core/read_set.hpp"
#include "rules/general_game.hpp"
#include "search/relevance/mover_zones.hpp"

namespace dawson {

struct CapturePath;

/// Relevance zones: rules out moves by proofs that were found after a null move.
///
/// Suppose that the side to move does nothing, and that a test then shows that it fails: the other
/// king is not in check, say, or has a flight. The position records what the test reads. The rules
/// are deterministic, so after a move that changes none of that, the test gives the same answer. A
/// move can therefore succeed only if it touches the zone of every proof. This holds under any
/// condition, and none has to declare anything for it.
///
/// What a move changes is known without playing it, unless an effect applies to it. Such a move is
/// played, and its journal is tested. A man that arrives in range of a square that a direct proof
/// found unattacked does not count if a cell outside the zone closes its path. If the game is
/// itself recording for an outer proof, the filter adds all that it has relied on.
class RelevanceFilter {
public:
    /// Whether a turn is a single move, as the filter needs.
    static bool applies(const Rules& rules) {
        return rules.guarantees.has(Guarantee::single_moves);
    }

    explicit RelevanceFilter(GeneralGame& game)
        : game_(game),
          position_(game.position()),
          side_(game.turn()),
          outer_(position_.recording()),
          effect_squares_(game.traits().effect_squares(game)) {}
    /// The filter of an earlier search, whose zones must outlive it.
    RelevanceFilter(GeneralGame& game, const SearchZones& zones) : RelevanceFilter(game) {
        reuse(zones.proofs);
        effect_squares_ = zones.effect_squares;
    }
    RelevanceFilter(const RelevanceFilter&) = delete;
    RelevanceFilter& operator=(const RelevanceFilter&) = delete;

    /// Takes these proofs in place of its own. They must hold here, and outlive the filter.
    void reuse(const ProofZones& proofs) { proofs_ = {proofs.data(), proofs.size()}; }

    /// Leaves the proofs out of the outer zone if the caller of `any_move` asks for that.
    void report_to(Movers movers) {
        if (movers.zones != nullptr && movers.zones->keeps_zones_apart) outer_ = nullptr;
    }

    /// While it lives, the position is that after the null move, and nothing is recorded.
    class NullMove {
    public:
        explicit NullMove(RelevanceFilter& filter)
            : paused_(filter.position_, nullptr), undo_(filter.position_) {
            filter.position_.set_turn(opponent(filter.side_));
            filter.position_.set_en_passant({});
        }

    private:
        ScopedRecording paused_;
        ScopedUndo undo_;
    };

    /// Keeps the zone of `fails` if that returns true, and returns whether it did. It must be
    /// called during a `NullMove`, and with fewer than `ProofZone::most` kept.
    template <class Test>
    bool prove(const Test& fails, bool is_direct = false) {
        ProofZone& proof = own_proofs_.emplace_back();
        proof.is_direct = is_direct;
        bool holds = false;
        try {
            const ScopedRecording recording(position_, &proof.zone);
            holds = fails();
        } catch (const InputError&) {
            // The rules may be undecidable in a position that no real move leads to.
        }
        return keep_last_if(holds && !proof.zone.everything);
    }

    /// The same for a test that uses no filter itself; see `ProofZone::is_direct`.
    template <class Test>
    bool prove_directly(const Test& fails) {
        return prove(fails, true);
    }
    /// Proves that the null move is illegal, if it is. A legal move must then touch that zone.
    bool prove_illegal();
    /// Proves that the null move gives no check, if it does not.
    void prove_no_check();

    [[nodiscard]] std::size_t proof_count() const { return proofs_.size(); }
    /// Whether an effect that could touch any zone applies to every move.
    [[nodiscard]] bool must_play_all() const {
        return game_.traits().writes(false) == Writes::anything ||
               effect_squares_ == SquareMask::all();
    }

    /// Lets `any_move` call the function, which may add proofs, once it has met so many quiet moves
    /// that these are likely to pay.
    void prove_later(FunctionRef<void()> add_proofs) { later_ = add_proofs; }
    /// A quick guess at whether `any_move` has more to visit than moves with effects.
    [[nodiscard]] bool may_have_moves() const;

    /// Visits the permitted moves that may touch every zone, those of royal men first. It ignores
    /// preferences, as for the longest move.
    bool any_move(FunctionRef<bool(const Move&)> visit, Movers movers = {});

    /// False if the move cannot touch every zone.
    [[nodiscard]] bool may_touch(const Move& move) const;

    /// False if the man would have no such move from that square, wherever the other men stood.
    [[nodiscard]] bool may_touch_from(Square from, Man man) const;

    /// Whether the move, which has just been played, has touched every zone.
    bool has_touched(const MoveContext& play);

private:
    struct Wanted {
        SquareMask squares;
        std::size_t proofs;  // How many, from the first, have ruled out the other squares.
    };

    bool keep_last_if(bool holds);
    [[nodiscard]] bool is_safe_from(const ReadSet& zone, Writes writes) const;
    [[nodiscard]] bool may_recolour(Man man, const ManTraits& traits, bool captures) const;
    [[nodiscard]] bool touches_all(const Move& move, Man arrived) const;
    [[nodiscard]] bool gives_attack(const ProofZone& proof, const Move& move, Man arrived) const;
    [[nodiscard]] bool is_closed(const CapturePath& path, const ReadSet& zone,
                                 const Move& move) const;
    [[nodiscard]] SquareMask always_wanted() const;
    [[nodiscard]] Wanted wanted_destinations(Square from, Man man, const ManTraits& traits,
                                             const SquareMask& victims) const;
    bool has_failed_before(const Move& move);
    bool visit_and_list(const Move& move, FunctionRef<bool(const Move&)> visit);
    bool any_offered(const MoveList& moves, FunctionRef<bool(const Move&)> visit);
    bool any_move_of(Square from, MoveList& moves, FunctionRef<bool(const Move&)> visit);
    bool any_special_move(MoveList& moves, FunctionRef<bool(const Move&)> visit);

    GeneralGame& game_;
    Position& position_;
    Side side_;
    ReadSet* outer_;
    SquareMask effect_squares_;
    ProofZones own_proofs_;
    std::span<const ProofZone> proofs_;

    // During `any_move`.
    Movers movers_;
    std::optional<FunctionRef<void()>> later_;
    int quiet_moves_ = 0;
    std::size_t needed_proofs_ =
        0;  // How many, from the first, the last man's search has relied on.
    std::size_t next_earlier_ = 0;  // Where the next move is likely to stand in the earlier list.
    std::uint8_t used_proofs_ = 0;  // A bit for each by which `has_touched` has said no.
};

}  // namespace dawson
