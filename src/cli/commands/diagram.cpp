#include "analysis/replay.hpp"
#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "notation/long_notation.hpp"
#include "platform/console.hpp"
#include "render/latex/diagram_latex.hpp"
#include "render/svg/diagram_svg.hpp"
#include "render/text/diagram_text.hpp"
#include "render/text/problem_text.hpp"

namespace dawson::cli {
namespace {

/// Keeps each first move of the solutions once.
class FirstMoves : public SolutionSink {
public:
    void take(SolutionNode play) override {
        for (const SolutionNode& known : moves) {
            if (known.turn == play.turn) return;
        }
        play.next.clear();
        if (!play.turn.empty()) moves.push_back(std::move(play));
    }

    std::vector<SolutionNode> moves;
};

class DrawDiagram : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.choice("--format", format_, {"text", "svg", "latex"},
                         "What to write (default: text)");
        arguments.flag("--key", key_, "Solve each twin, and draw its keys as arrows (SVG only)");
        flags_.declare(arguments);
    }

    Status run() override {
        if (key_ && format_ != "svg") throw InputError("--key needs --format svg");
        inputs_.options.needs_stipulation = key_;
        const Status status = inputs_.for_each_problem([&](const ReadResult& reading) {
            if (key_) return draw_keys(reading);
            draw(*reading.problem);
            return Status::done;
        });
        if (!panels_.empty()) print(svg_element(panels_, true));
        if (!latex_.empty()) print(latex_document(latex_));
        return status;
    }

private:
    void draw(const Problem& problem) {
        if (format_ == "svg") {
            for (Panel& panel : problem_panels(problem)) panels_.push_back(std::move(panel));
            return;
        }
        if (format_ == "latex") {
            latex_ += problem_latex(problem);
            return;
        }
        std::string text = problem_diagram(problem);
        for (const Twin& twin : problem.twins) {
            if (!twin.changes.empty()) text += twin_text(twin, problem.language) + '\n';
        }
        print(text);
    }

    Status draw_keys(const ReadResult& reading) {
        const Problem& problem = *reading.problem;
        SolverCache solver_cache(flags_.resources);
        Job job{reading,      solver_cache, flags_.limits_for(problem.base().options),
                flags_.stats, print,        print_error};
        job.for_each_twin(
            [&](const Twin& twin) {
                PanelExtras extras = keys_of(job, twin);
                extras.above = credit_lines(problem);
                if (!twin.label.empty())
                    extras.above.push_back(twin_caption(twin, problem.language));
                Figures figures(twin.setting.diagram, problem.language);
                panels_.push_back(svg_panel(twin.setting, problem.language, figures, extras));
                return true;
            },
            [](const Twin&, const InputError&) {});
        return job.status;
    }

    static PanelExtras keys_of(Job& job, const Twin& twin) {
        const Setting& setting = twin.setting;
        if (setting.stipulation.uses(GoalType::diagram)) {
            throw InputError("--key cannot draw play that ends in the diagram; try 'solve --html'");
        }
        const auto rules = job.solver_cache.rules_for(setting);
        const std::optional<int> most = setting.options.max_solutions;
        FirstMoves keys;
        const Outcome outcome = job.search(twin, [&] {
            return job.solver_cache.solver.list(setting, rules, keys,
                                                most ? *most : Solver::no_limit, job.limits);
        });
        const Notation notation(setting.diagram, job.reading.problem->language);
        PanelExtras extras;
        for (const SolutionNode& key : keys.moves) {
            extras.below.push_back((key.ply % 2 == 0 ? "1." : "1...") + notation.turn(key.turn));
            if (const auto turn = TreeReplayer(rules).play(key, 0)) {
                extras.arrows.insert(extras.arrows.end(), turn->routes.begin(), turn->routes.end());
            }
        }
        if (!outcome.is_exhaustive()) extras.below.emplace_back("(partial)");
        if (extras.below.empty()) extras.below.emplace_back("no key");
        return extras;
    }

    InputFlags inputs_;
    SearchFlags flags_;
    std::string format_ = "text";
    bool key_ = false;
    std::vector<Panel> panels_;
    std::string latex_;
};

}  // namespace

std::shared_ptr<Subcommand> diagram_command() { return std::make_shared<DrawDiagram>(); }

}  // namespace dawson::cli
