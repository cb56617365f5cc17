#include <algorithm>
#include <memory>

#include "compose/candidate/candidate_game.hpp"
#include "notation/move_matcher.hpp"
#include "search/dispatch/searcher.hpp"
#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

class GeneralCandidateGame final : public CandidateGame {
public:
    GeneralCandidateGame(const PreparedSpec& prepared, const SolvePlan& plan, Tester& tester)
        : setting_(prepared.frame),
          tester_(tester),
          table_(tester.solver_cache().resources().hash_bytes / 2),
          context_{&plan.spec, nullptr, nullptr,
                   tester.solver_cache().resources().reference ? nullptr : &table_} {
        setting_.options.rights.kingless = {{true, true}};
    }

    void set_men(std::span<const PlacedMan> men) override {
        setting_.diagram.men.assign(men.begin(), men.end());
        fixed_ = men.size();
    }

    bool start(const PlacedMan& newcomer, Side side) override try {
        tester_.throw_if_stopped();
        setting_.diagram.men.resize(fixed_);
        if (newcomer.man.is_man()) setting_.diagram.men.push_back(newcomer);
        context_.rules = tester_.solver_cache().rules_for(setting_);
        if (context_.table != nullptr) {
            context_.bit_rules =
                bit_rules_for(*context_.spec, *context_.rules, context_.bit_rules.get());
            table_.renew();
        }
        searcher_.begin(context_, [this] { return tester_.is_stopped(); });
        set_side_to_move(game(), side);
        return !game().in_check(opponent(side));
    } catch (const InputError&) {
        return false;
    }

    bool play(const SchemeMove& move, FunctionRef<void()> visit) override {
        const auto if_wanted = [&] {
            if (!move.is_skip && !move.allows(last_turn())) return false;
            visit();
            return true;
        };
        if (move.is_skip) return searcher_.handing_over(if_wanted);
        const GeneralGame::MoveBuffer candidates = game().candidates();
        const bool may_self_check = setting_.stipulation.goal.needs_self_check();
        const auto reaches_goal = [&] { return reached(setting_.stipulation.goal) && if_wanted(); };
        return std::ranges::any_of(candidates, [&](const Move& candidate) {
            // The description of a special move may have other squares than the move.
            if (candidate.from != move.from && candidate.type != MoveType::special) return false;
            return game().any_outcome(candidate, if_wanted) ||
                   (may_self_check && game().any_outcome_despite_check(candidate, reaches_goal));
        });
    }

    bool any_turn(Visit visit) override { return game().any_turn(visit); }

    bool any_working_turn(const StipulationCursor& cursor, Visit visit) override {
        return searcher_.before(cursor) &&
               searcher_.any_turn(cursor, [&] { return searcher_.after(cursor) && visit(); });
    }

    SchemeMove last_turn() override {
        if (game().last_move() == nullptr) return SchemeMove::skip();
        return SchemeMove::of(game().describe_last_turn());
    }

    bool in_check() override { return game().in_check(game().turn()); }

    int count_turns(int most) override {
        int count = 0;
        game().any_turn([&] { return ++count >= most; });
        return count;
    }

    bool reached(const Goal& goal) override { return game().reached(goal); }
    bool works(const StipulationCursor& cursor) override { return searcher_.after(cursor); }
    bool admits(const StipulationCursor& cursor) override { return searcher_.admits(cursor); }

private:
    GeneralGame& game() { return searcher_.game(); }

    Setting setting_;
    std::size_t fixed_ = 0;
    Tester& tester_;
    TranspositionTable table_;
    SearchContext context_;
    Searcher searcher_;
};

}  // namespace

std::unique_ptr<CandidateGame> make_general_candidate_game(const PreparedSpec& prepared,
                                                           const SolvePlan& plan, Tester& tester) {
    return std::make_unique<GeneralCandidateGame>(prepared, plan, tester);
}

}  // namespace dawson
