#include "driver/inputs.hpp"

#include <unistd.h>

#include <algorithm>

#include "formats/problem_reader.hpp"
#include "platform/console.hpp"
#include "render/text/problem_text.hpp"

namespace dawson::cli {

constexpr std::size_t max_held_bytes = std::size_t{64} << 20;

std::string file_start(const std::string& path,
                       FunctionRef<bool(std::string_view)> wants_more) try {
    const ByteSource source = bytes_of_file(path);
    std::string bytes;
    std::string buffer(std::size_t{1} << 16, '\0');
    while (const std::size_t size = source(buffer.data(), buffer.size())) {
        if (!wants_more(bytes.append(buffer, 0, size))) break;
    }
    return bytes;
} catch (const InputError& fault) {
    throw InputError(path + ": " + fault.what());
}

void Inputs::load() {
    if (!loaded.empty()) return;
    if (files.empty()) files = {"-"};
    const auto fits = [](std::string_view bytes) { return bytes.size() <= max_held_bytes; };
    for (const std::string& file : files) {
        loaded.push_back({file, file_start(file, fits)});
        if (fits(loaded.back().bytes)) continue;
        throw InputError(file + ": the limit is 64 MiB with --html, --checkpoint or --shard");
    }
}

void Inputs::declare(Arguments& arguments) {
    arguments.texts("FILE", files, "Problems; without any, or with '-', standard input");
    arguments.text("-s,--stipulation", options.stipulation,
                   "For problems without one, such as lines of FEN");
}

void Inputs::for_each_reading(FunctionRef<void(ReadResult&)> visit) const {
    const std::size_t count =
        std::max<std::size_t>(loaded.empty() ? files.size() : loaded.size(), 1);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string file = !loaded.empty() ? loaded[index].name
                                 : files.empty() ? "-"
                                                 : files[index];
        ReadOptions own = options;
        // Who types a problem expects `EndProblem` to end the program.
        own.stops_at_end =
            own.stops_at_end || (loaded.empty() && file == "-" && isatty(STDIN_FILENO) != 0);
        const ByteSource bytes =
            loaded.empty() ? bytes_of_file(file) : bytes_of_text(loaded[index].bytes);
        ProblemReader reader(tap ? tap(bytes) : bytes, file == "-" ? "<stdin>" : file, own);
        while (auto reading = reader.next()) visit(*reading);
    }
}

Status Inputs::for_each_problem(FunctionRef<Status(const ReadResult&)> visit) const {
    Status status = Status::done;
    for_each_reading([&](ReadResult& reading) {
        for (const InputError& warning : reading.warnings) {
            print_error(diagnostic(reading.source, warning, "warning"));
        }
        try {
            if (reading.problem) status = worst(status, visit(reading));
        } catch (const InputError& fault) {
            reading.error = fault.at(reading.problem->base().place);
        }
        if (!reading.error) return;
        print_error(diagnostic(reading.source, *reading.error));
        status = Status::bad_input;
    });
    return status;
}

Status Inputs::for_each_twin(FunctionRef<void(const Setting&, Language)> visit) const {
    return for_each_problem([&](const ReadResult& reading) {
        const Problem& problem = *reading.problem;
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
