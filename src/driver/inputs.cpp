#include "driver/inputs.hpp"

#include <cstddef>

#include "core/node_counter.hpp"
#include "formats/problem_reader.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace dawson {
namespace {

constexpr std::size_t max_loaded_bytes = std::size_t{64} << 20;

std::vector<std::string> files_or_standard_input(const std::vector<std::string>& files) {
    return files.empty() ? std::vector<std::string>{"-"} : files;
}

}  // namespace

std::string read_file_while(const std::string& path, const std::atomic<bool>* stop,
                            FunctionRef<bool(std::string_view)> wants_more) try {
    const ByteSource source = open_input(path, stop);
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
    const auto fits = [](std::string_view bytes) { return bytes.size() <= max_loaded_bytes; };
    for (const std::string& file : files_or_standard_input(files)) {
        loaded.push_back({file, read_file_while(file, stop, fits)});
        if (fits(loaded.back().bytes)) continue;
        throw InputError(file + ": the limit is 64 MiB with --html, --checkpoint or --shard");
    }
}

std::optional<std::uint64_t> Inputs::total_size() const {
    std::uint64_t total = 0;
    for (const LoadedFile& file : loaded) total += file.bytes.size();
    if (!loaded.empty()) return total;
    for (const std::string& file : files_or_standard_input(files)) {
        const std::optional<std::uint64_t> size = input_size(file);
        if (!size) return std::nullopt;
        total += *size;
    }
    return total;
}

void Inputs::for_each_entry(FunctionRef<void(ReadResult&)> visit,
                            std::atomic<std::uint64_t>* bytes_read) const {
    const auto read = [&](const std::string& name, const ByteSource& source, bool is_typed) {
        const auto counted_source = [&](char* buffer, std::size_t size) {
            const std::size_t count = source(buffer, size);
            if (bytes_read != nullptr) *bytes_read += count;
            return count;
        };
        ReadOptions own = options;
        // A person who types a problem expects `EndProblem` to end the program.
        own.stops_at_end = own.stops_at_end || is_typed;
        ProblemReader reader(counted_source, name == "-" ? "<stdin>" : name, own);
        while (auto entry = reader.next()) {
            if (stop != nullptr && *stop) throw Stopped{};
            visit(*entry);
        }
    };
    for (const LoadedFile& file : loaded) read(file.name, bytes_of_text(file.bytes), false);
    if (!loaded.empty()) return;
    for (const std::string& file : files_or_standard_input(files)) {
        read(file, open_input(file, stop), file == "-" && is_input_a_terminal());
    }
}

std::string entry_messages(const ReadResult& entry) {
    std::string text;
    for (const InputError& warning : entry.warnings) {
        text += diagnostic(entry.source, warning, "warning");
    }
    return entry.error ? text + diagnostic(entry.source, *entry.error) : text;
}

}  // namespace dawson
