// Stipulations that spell out their graph: `white 3a[1a[#]d]d{!1a[#]d}`.

#include <algorithm>
#include <utility>

#include "language/stipulation/stipulation_scanner.hpp"
#include "problem/graph_builder.hpp"

namespace dawson {
namespace {

/// Far beyond any real stipulation. They keep the search's recursion within its stack.
constexpr int deepest_nesting = 32;
constexpr std::size_t most_nodes = 256;

class StructuredReader {
public:
    StructuredReader(StipulationScanner& scanner, std::vector<Node>& graph)
        : scanner_(scanner), graph_(graph), build_(graph) {}

    /// Operators have no precedence: they apply from left to right.
    NodeId expression() {
        NodeId left = operand();
        for (;;) {
            const bool both = accept("&");
            if (!both && !accept("|")) return left;
            const NodeId right = operand();
            left = build_.logic(both ? NodeType::conjunction : NodeType::disjunction, left, right);
        }
    }

private:
    bool accept(std::string_view sign) {
        scanner_.skip_blanks();
        return scanner_.accept(sign);
    }

    NodeId enclosed(std::string_view closer) {
        const NodeId inner = expression();
        scanner_.skip_blanks();
        scanner_.expect(closer);
        return inner;
    }

    NodeId operand() {
        if (++depth_ > deepest_nesting || graph_.size() > most_nodes) {
            scanner_.fail("it has too many parts");
        }
        NodeId node = no_node;
        if (accept("!")) {
            node = build_.negation(operand());
        } else if (accept("(")) {
            node = enclosed(")");
        } else if (const std::optional<Goal> goal = scanner_.goal(false)) {
            node = build_.goal(*goal);
        } else {
            node = build_.branch(branch());
        }
        --depth_;
        return node;
    }

    Branch branch() {
        Branch branch;
        branch.ends_play = accept(">");
        branch.hidden = accept("/");
        branch.other_side_starts = accept("-");
        scanner_.skip_blanks();
        if (!scanner_.at_digit()) scanner_.fail("expected a goal or the length of a branch");
        const StipulationScanner at_length = scanner_;
        branch.most = scanner_.number(2 * max_moves);
        if (scanner_.accept(":")) {
            branch.least = branch.most;
            branch.most = scanner_.number(2 * max_moves);
        }
        if (branch.most == 0) at_length.fail("a branch needs at least one move");
        if (branch.least > branch.most) at_length.fail("the least length exceeds the greatest");
        if (accept("s")) {
            if (branch.most > max_moves) at_length.fail("the series is too long");
            read_series(branch);
        } else {
            read_pair(branch);
        }
        if (branch.steps[0].ends.empty() && branch.steps[1].ends.empty()) {
            at_length.fail("the branch leads to no goal");
        }
        return branch;
    }

    void read_series(Branch& branch) {
        branch.steps[0].type = StepType::help;
        branch.steps[1].type = StepType::idle;
        branch.most = 2 * branch.most - 1;
        branch.least = std::max(0, 2 * branch.least - 1);
        read_forks(branch.steps[0], branch.steps[0]);
        // A goal judges the move that it follows, the last one too.
        Step& move = branch.steps[0];
        if (move.constraint == no_node ||
            graph_[leftmost(graph_, move.constraint)].type != NodeType::goal)
            return;
        branch.steps[1].constraint = std::exchange(move.constraint, no_node);
        // Negated twice, it adds no sign to the solution.
        const NodeId unsigned_goal = build_.negation(build_.negation(branch.steps[1].constraint));
        for (NodeId& end : move.ends) end = build_.logic(NodeType::conjunction, end, unsigned_goal);
    }

    void read_pair(Branch& branch) {
        auto& [first, second] = branch.steps;
        if (accept("a")) {
            first.type = StepType::attack;
            second.type = StepType::defence;
        } else if (accept("d")) {
            first.type = StepType::defence;
            second.type = StepType::attack;
        } else if (accept("h")) {
            first.type = second.type = StepType::help;
        } else {
            scanner_.fail("expected a, d, h or s");
        }
        read_forks(first, second);
        second.parries = second.type != StepType::attack && accept("?+?");
        scanner_.skip_blanks();
        scanner_.expect(second.type == StepType::help     ? "h"
                        : second.type == StepType::attack ? "a"
                                                          : "d");
        read_forks(second, first);
    }

    /// A constraint is written after one step, and binds the next.
    void read_forks(Step& step, Step& next) {
        for (;;) {
            if (accept("[")) {
                step.ends.push_back(enclosed("]"));
            } else if (accept("{")) {
                const NodeId added = enclosed("}");
                next.constraint = next.constraint == no_node
                                      ? added
                                      : build_.logic(NodeType::conjunction, next.constraint, added);
            } else {
                return;
            }
        }
    }

    StipulationScanner& scanner_;
    std::vector<Node>& graph_;
    GraphBuilder build_;
    int depth_ = 0;
};

Side read_starting_side(StipulationScanner& scanner) {
    const StipulationScanner at_side = scanner;
    const std::string word = scanner.letters();
    const auto abbreviates = [&](std::string_view name) {
        return !word.empty() && name.starts_with(word);
    };
    const bool french = scanner.language() == Language::french;
    const bool german = scanner.language() == Language::german;
    if (abbreviates(french ? "blanc" : german ? "weiss" : "white")) return Side::white;
    if (abbreviates(french ? "noir" : german ? "schwarz" : "black")) return Side::black;
    at_side.fail("expected the side that starts");
}

/// The facts of a structured stipulation are those of its leftmost branch.
void describe_structure(Stipulation& facts) {
    const Branch& branch = facts.graph[leftmost(facts.graph, facts.root())].branch;
    const bool series = branch.steps[1].type == StepType::idle || branch.steps[1].parries;
    facts.form = series ? PlayForm::series : branch.is_battle() ? PlayForm::battle : PlayForm::help;
    facts.ending = facts.form == PlayForm::help ? Ending::help : Ending::direct;
    facts.moves = (branch.most + 1) / 2;
    facts.exact = branch.least == branch.most;
    facts.goal = facts.graph.front().goal;
}

}  // namespace

void skip_structured(StipulationScanner& scanner) {
    std::vector<Node> graph;
    scanner.letters();
    StructuredReader(scanner, graph).expression();
}

Stipulation read_structured(StipulationScanner& scanner) {
    Stipulation facts;
    facts.structured = true;
    facts.first_side = read_starting_side(scanner);
    const StipulationScanner at_start = scanner;
    StructuredReader(scanner, facts.graph).expression();
    describe_structure(facts);
    if (facts.moves == 0) at_start.fail("it must start with a branch of play");
    return facts;
}

}  // namespace dawson
