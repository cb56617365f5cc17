// Stipulations as problemists write them: `#2`, `hs=3.5`, `2->ser-h#4`, `win 3`.

#include <utility>

#include "language/stipulation/stipulation_scanner.hpp"
#include "problem/graph_builder.hpp"

namespace dawson {
namespace {

enum class Parry : std::uint8_t { none, usual, helping };

/// What the text says beyond the facts that `Stipulation` keeps.
struct Wording {
    int intro = 0;
    bool series = false;
    Parry parry = Parry::none;
    bool helped = false;  ///< The `h` of `hs` and `hr`.
    std::optional<Goal> reciprocal_goal;
};

void read_prefixes(StipulationScanner& scanner, Stipulation& facts, Wording& wording) {
    if (scanner.at_digit() && scanner.rest().find("->") != std::string_view::npos) {
        wording.intro = scanner.number(max_moves);
        if (wording.intro == 0) scanner.fail("an introduction needs at least one move");
        scanner.expect("->");
    }
    facts.exact = scanner.accept("exact-");
    if (scanner.accept("pser-")) {
        wording.parry = Parry::usual;
    } else if (scanner.accept("phser-")) {
        wording.parry = Parry::helping;
    }
    wording.series = wording.parry != Parry::none || scanner.accept("ser-");
    if (wording.intro > 0 && !wording.series) scanner.fail("only a series has an introduction");
}

Ending read_ending(StipulationScanner& scanner, Wording& wording) {
    if (scanner.accept("semi-")) {
        wording.helped = scanner.accept("h");
        scanner.expect("r");
        return Ending::semi_reflex;
    }
    if (scanner.accept("reci-")) {
        scanner.expect("h");
        if (scanner.accept("(")) {
            wording.reciprocal_goal = scanner.goal(false);
            if (!wording.reciprocal_goal) scanner.fail("expected a goal");
            scanner.expect(")");
        }
        return Ending::reciprocal;
    }
    const bool help = scanner.accept("h");
    const bool self = scanner.accept("s");
    if (!self && !scanner.accept("r")) return help ? Ending::help : Ending::direct;
    wording.helped = help;
    return self ? Ending::self : Ending::reflex;
}

void read_length(StipulationScanner& scanner, Stipulation& facts) {
    scanner.skip_blanks();
    const StipulationScanner at_length = scanner;
    facts.moves = scanner.number(max_moves);
    facts.half_move = scanner.accept(".5");
    if (!facts.half_move) scanner.accept(".0");
    if (facts.moves == 0 && !facts.half_move) at_length.fail("it needs at least one move");
    if (facts.half_move && facts.form != PlayForm::help) {
        at_length.fail("only help play has half moves");
    }
    facts.has_set_play = scanner.accept("*");
    while (scanner.accept("v")) ++facts.tries;
}

/// Builds the graph from the goal backwards.
class TraditionalGraph {
public:
    TraditionalGraph(Stipulation& facts, const Wording& wording)
        : facts_(facts), wording_(wording), build_(facts.graph), goal_(build_.goal(facts.goal)) {}

    void build() {
        switch (facts_.form) {
            case PlayForm::battle: battle(); break;
            case PlayForm::help: help(); break;
            case PlayForm::series: series(); break;
        }
    }

private:
    [[nodiscard]] bool is_proof_game() const { return facts_.goal.type == GoalType::diagram; }

    NodeId helping(int half_moves, NodeId end) {
        return build_.branch(
            GraphBuilder::alternating(StepType::help, StepType::help, half_moves, end));
    }

    /// What must hold after the last move of the side that the stipulation is about.
    NodeId ending() {
        switch (facts_.ending) {
            case Ending::direct: return goal_;
            case Ending::help: return helping(1, goal_);
            case Ending::self:
                return build_.branch(
                    GraphBuilder::alternating(StepType::defence, StepType::attack, 1, goal_));
            case Ending::reflex:
            case Ending::semi_reflex: return build_.obligation(goal_);
            case Ending::reciprocal: break;
        }
        const NodeId own =
            wording_.reciprocal_goal ? build_.goal(*wording_.reciprocal_goal) : goal_;
        const NodeId at_once = helping(1, own);
        return build_.logic(NodeType::conjunction, helping(2, goal_), at_once);
    }

    /// In reflex play, the side that makes this step must not be able to reach the goal itself.
    void constrain(Step& step) {
        if (facts_.ending != Ending::reflex) return;
        step.constraint = build_.negation(build_.obligation(goal_));
    }

    NodeId finish(Branch branch) {
        if (facts_.exact) branch.least = branch.most;
        return build_.branch(std::move(branch));
    }

    void battle() {
        const bool self = facts_.ending == Ending::self;
        Branch branch =
            GraphBuilder::alternating(StepType::attack, StepType::defence,
                                      2 * facts_.moves - (self ? 0 : 1), self ? goal_ : ending());
        constrain(branch.steps[0]);
        finish(std::move(branch));
    }

    void help() {
        const bool plain = facts_.ending == Ending::help || facts_.ending == Ending::direct;
        const int in_ending = plain ? 0 : facts_.ending == Ending::reciprocal ? 2 : 1;
        const int half_moves = 2 * facts_.moves + (facts_.half_move ? 1 : 0) - in_ending;
        const bool white_starts = wording_.helped || (is_proof_game() && !facts_.a_to_b);
        facts_.first_side = white_starts ? Side::white : Side::black;
        const NodeId end = plain ? goal_ : ending();
        if (half_moves <= 0) {
            Node& root = facts_.graph.back();
            root.branch.other_side_starts = facts_.half_move;
            return;
        }
        Branch branch = GraphBuilder::alternating(StepType::help, StepType::help, half_moves, end);
        branch.other_side_starts = facts_.half_move && !is_proof_game();
        constrain(branch.steps[facts_.half_move ? 1 : 0]);
        finish(std::move(branch));
    }

    /// What follows the last move of the series.
    NodeId series_ending() {
        if (!wording_.helped) return ending();
        Branch reply = GraphBuilder::alternating(StepType::help, StepType::help, 1, ending());
        constrain(reply.steps[0]);
        return build_.branch(std::move(reply));
    }

    void series() {
        const bool reciprocal = facts_.ending == Ending::reciprocal;
        const bool helps = facts_.ending == Ending::help || reciprocal || wording_.helped;
        const bool black_starts = helps && (facts_.a_to_b || !is_proof_game());
        facts_.first_side = black_starts ? Side::black : Side::white;
        // A reciprocal ending starts with the last move of the series.
        const int moves = facts_.moves - (reciprocal ? 1 : 0);
        if (moves == 0) {
            ending();
            return;
        }
        Branch branch = GraphBuilder::alternating(
            StepType::help, StepType::idle, 2 * moves - (reciprocal ? 0 : 1), series_ending());
        if (wording_.parry != Parry::none) {
            const bool fights = wording_.parry == Parry::usual && !helps && !is_proof_game();
            branch.steps[0].type = fights ? StepType::attack : StepType::help;
            branch.steps[1].type = fights ? StepType::defence : StepType::help;
            branch.steps[1].parries = true;
            if (fights && facts_.ending == Ending::self) branch.steps[1].ends = {goal_};
        }
        if (!wording_.helped) constrain(branch.steps[0]);
        const NodeId main = finish(std::move(branch));
        if (wording_.intro == 0) return;
        facts_.first_side = opponent(facts_.first_side);
        build_.branch(GraphBuilder::alternating(StepType::help, StepType::idle,
                                                2 * wording_.intro - 1, main));
    }

    Stipulation& facts_;
    const Wording& wording_;
    GraphBuilder build_;
    NodeId goal_;
};

/// White wins by its own turn or by Black's reply, and nobody moves once the game is over.
Stipulation read_win(StipulationScanner& scanner) {
    Stipulation facts;
    facts.goal = {GoalType::win};
    scanner.skip_blanks();
    if (!scanner.rest().empty()) read_length(scanner, facts);
    GraphBuilder build(facts.graph);
    Branch branch = GraphBuilder::alternating(StepType::attack, StepType::defence,
                                              2 * (facts.is_unlimited() ? max_moves : facts.moves),
                                              build.goal({GoalType::loss}));
    branch.steps[0].ends = {build.goal(facts.goal)};
    branch.steps[0].constraint = branch.steps[1].constraint = build.goal({GoalType::undecided});
    build.branch(std::move(branch));
    return facts;
}

}  // namespace

Stipulation read_traditional(StipulationScanner& scanner) {
    if (scanner.accept("win")) return read_win(scanner);
    Stipulation facts;
    Wording wording;
    read_prefixes(scanner, facts, wording);
    facts.ending = read_ending(scanner, wording);
    facts.a_to_b = scanner.accept("a=>b");
    const std::optional<Goal> goal = facts.a_to_b ? Goal{GoalType::diagram} : scanner.goal(true);
    if (!goal) scanner.fail("expected a goal, such as # or =");
    facts.goal = *goal;
    const bool helps = wording.helped || facts.ending == Ending::help ||
                       facts.ending == Ending::reciprocal ||
                       (facts.ending == Ending::direct && goal->type == GoalType::diagram);
    facts.form = wording.series ? PlayForm::series : helps ? PlayForm::help : PlayForm::battle;
    const StipulationScanner at_length = scanner;
    read_length(scanner, facts);
    if (facts.ending == Ending::reciprocal && facts.moves == 0) {
        at_length.fail("it needs at least one move");
    }
    TraditionalGraph(facts, wording).build();
    return facts;
}

}  // namespace dawson
