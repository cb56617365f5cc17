#include "cli/arguments/compose_session.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/json/composition_json.hpp"
#include "language/writer/problem_writer.hpp"
#include "platform/console.hpp"
#include "render/text/composition_text.hpp"

namespace dawson::cli {

void ComposeFlags::declare(Arguments& arguments, const std::string& default_count) {
    arguments.number("--count", count, 1, 1'000'000,
                     "How many problems to print (default: " + default_count + ")");
    arguments.flag("--json", json, "Write a line of JSON for each problem");
    search.declare(arguments);
}

Means Studio::means(double usual_seconds) {
    flush_notes();
    SearchFlags search = flags_.search;
    if (search.max_seconds == 0) search.max_seconds = usual_seconds;
    start_ = std::chrono::steady_clock::now();
    Means made{search.resources, search.limits_for({})};
    if (!bar_.is_enabled()) return made;
    made.progress = [this, next = start_](const Labour& labour, double part) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now < next) return;
        next = now + std::chrono::milliseconds(100);
        bar_.show(part, fmt::format("{} found, {} positions", labour.found, labour.tally.total()));
    };
    return made;
}

void Studio::write(const Composition& made, const Problem* source, const Composition* original) {
    const Problem problem = as_problem(made, source, original);
    bar_.clear();
    ++written_;
    print(flags_.json
              ? composition_json(written_, problem, made, original)
              : (written_ == 1 ? "BeginProblem\n" : "NextProblem\n") + problem_commands(problem));
}

void Studio::close() {
    bar_.clear();
    if (written_ > 0 && !flags_.json) print("EndProblem\n");
    flush_notes();
}

void Studio::note(const std::string& text) { notes_ += text; }

void Studio::flush_notes() {
    bar_.clear();
    print_error(std::exchange(notes_, {}));
}

Status Studio::report(const Labour& labour, std::uint64_t finds, const std::string& heading) {
    note(fmt::format("{}found {}{}; tested {}\n", heading,
                     finds == 0 ? "nothing" : std::to_string(finds),
                     labour.stopped ? " (partial: stopped early)" : "", tally_text(labour.tally)));
    if (flags_.search.stats) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
        note(fmt::format("{:.3f} s, {:.0f} positions a second\n", spent.count(),
                         static_cast<double>(labour.tally.total()) / spent.count()));
    }
    return labour.stopped ? Status::stopped : finds == 0 ? Status::flawed : Status::done;
}

}  // namespace dawson::cli
