#include "driver/tasks/diagram_task.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>

#include "analysis/replay.hpp"
#include "driver/tasks/key_search.hpp"
#include "render/latex/diagram_latex.hpp"
#include "render/text/diagram_text.hpp"
#include "render/text/problem_text.hpp"

namespace dawson {
namespace {

std::string diagram_with_twins(const Problem& problem) {
    std::string text = problem_diagram(problem);
    for (const Twin& twin : problem.twins) {
        if (!twin.changes.empty()) text += twin_text(twin, problem.language) + '\n';
    }
    return text;
}

/// An arrow and a line of text for each key.
PanelExtras key_extras(Job& job, const Twin& twin) {
    const Setting& setting = twin.setting;
    if (setting.stipulation.uses(GoalType::diagram)) {
        throw InputError("--key cannot draw play that ends in the diagram; try 'solve --html'");
    }
    TreeReplayer replayer(job.solver_cache.rules_for(setting), job.limits);
    PanelExtras extras;
    constexpr std::size_t most_keys = 10'000;
    bool has_more = false;
    const auto add_key = [&](const SolutionNode& key, const std::string& text) {
        has_more = extras.below.size() == most_keys;
        if (has_more || key.turn.empty()) return;
        extras.below.push_back((key.ply % 2 == 0 ? "1." : "1...") + text);
        if (const auto turn = replayer.play(key, 0)) {
            extras.arrows.insert(extras.arrows.end(), turn->routes.begin(), turn->routes.end());
        }
    };
    if (!for_each_key(job, twin, add_key) || has_more) extras.below.emplace_back("(partial)");
    if (extras.below.empty()) extras.below.emplace_back("no key");
    return extras;
}

std::vector<Panel> key_panels(Job& job) {
    const Problem& problem = *job.reading.problem;
    std::vector<Panel> panels;
    const auto add_panel = [&](const Twin& twin) {
        PanelExtras extras = key_extras(job, twin);
        extras.above = credit_lines(problem);
        if (!twin.label.empty()) extras.above.push_back(twin_caption(twin, problem.language));
        Figurines figurines(twin.setting.diagram, problem.language);
        panels.push_back(svg_panel(twin.setting, problem.language, figurines, extras));
        return true;
    };
    job.for_each_twin(add_panel, [](const Twin&, const InputError&) {});
    return panels;
}

}  // namespace

void DiagramTask::run(Job& job) {
    if (!job.reading.problem) return;
    const Problem& problem = *job.reading.problem;
    try {
        switch (format_) {
            case DiagramFormat::text: return job.write(diagram_with_twins(problem));
            case DiagramFormat::svg: return keep_panels(job, problem_panels(problem));
            case DiagramFormat::svg_with_keys: return keep_panels(job, key_panels(job));
            case DiagramFormat::latex: return keep_latex(job);
        }
    } catch (const InputError& fault) {
        job.write_error(diagnostic(job.reading.source, fault.at(problem.base().place)));
        job.status = Status::bad_input;
    }
}

void DiagramTask::keep_panels(Job& job, std::vector<Panel> panels) {
    job.when_delivered = [this, panels = std::move(panels)]() mutable {
        std::ranges::move(panels, std::back_inserter(panels_));
    };
}

void DiagramTask::keep_latex(Job& job) {
    job.when_delivered = [this, text = problem_latex(*job.reading.problem)] {
        latex_.append(text);
        has_latex_ = true;
    };
}

void DiagramTask::write_document(TextOutput output) {
    if (!panels_.empty()) write_svg(panels_, true, output);
    if (!has_latex_) return;
    output(latex_head);
    latex_.drain(output);
    output(latex_foot);
}

}  // namespace dawson
