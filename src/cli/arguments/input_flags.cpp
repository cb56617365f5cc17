#include "cli/arguments/input_flags.hpp"

#include "platform/console.hpp"
#include "render/text/problem_text.hpp"

namespace dawson::cli {

void InputFlags::declare(Arguments& arguments) {
    arguments.texts("FILE", files, "Problems; without any, or with '-', standard input");
    arguments.text("-s,--stipulation", options.stipulation,
                   "For problems without one, such as lines of FEN");
    declare_encoding(arguments);
}

void InputFlags::declare_encoding(Arguments& arguments) { stop = &arguments.stop_flag(); }

Status InputFlags::for_each_problem(FunctionRef<Status(const ReadResult&)> visit) const {
    Status status = Status::done;
    for_each_entry([&](const ReadResult& entry) {
        print_error(entry_messages(entry));
        if (entry.error) status = Status::bad_input;
        if (!entry.problem) return;
        try {
            status = worst(status, visit(entry));
        } catch (const InputError& fault) {
            print_error(diagnostic(entry.source, fault.at(entry.problem->base().place)));
            status = Status::bad_input;
        }
    });
    return status;
}

Status InputFlags::for_each_twin(FunctionRef<void(const Setting&, Language)> visit) const {
    return for_each_problem([&](const ReadResult& entry) {
        const Problem& problem = *entry.problem;
        for (const Twin& twin : problem.twins) {
            if (!twin.label.empty()) print(twin_text(twin, problem.language) + '\n');
            try {
                visit(twin.setting, problem.language);
            } catch (const InputError& fault) {
                throw fault.at(twin.setting.place);
            }
        }
        return Status::done;
    });
}

}  // namespace dawson::cli
