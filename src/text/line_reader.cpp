#include "text/line_reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {

void require_problem_size(std::size_t bytes, int line) {
    if (bytes <= max_problem_bytes) return;
    throw UnreadableInput("the text of a problem is longer than the limit of 4 MiB", {line, 1, 0});
}

std::optional<std::string_view> LineReader::next() {
    if (!peeked_.empty()) {
        line_ = std::move(peeked_.front());
        peeked_.pop_front();
    } else if (!read_line(line_)) {
        return std::nullopt;
    }
    if (given_ == std::numeric_limits<int>::max() / 2) refuse("the file has too many lines");
    ++given_;
    return line_;
}

std::optional<std::string_view> LineReader::peek(std::size_t ahead) {
    for (std::string line; peeked_.size() <= ahead; peeked_.push_back(line)) {
        if (!read_line(line)) return std::nullopt;
    }
    return peeked_[ahead];
}

void LineReader::refuse(const std::string& message) const {
    throw UnreadableInput(message, {given_ + static_cast<int>(peeked_.size()) + 1, 1, 0});
}

bool LineReader::read_line(std::string& line) {
    line.clear();
    bool is_whole = false;
    while (!is_whole && (used_ < chunk_.size() || refill())) {
        if (std::exchange(after_return_, false) && chunk_[used_] == '\n') ++used_;
        const auto start = chunk_.begin() + static_cast<std::ptrdiff_t>(used_);
        const auto end = std::find_if(start, chunk_.end(),
                                      [](char c) { return c == '\n' || c == '\r' || c == '\0'; });
        line.append(start, end);
        is_whole = end != chunk_.end();
        used_ = end - chunk_.begin() + (is_whole ? 1 : 0);
        if (is_whole && *end == '\0') refuse("this is not a text file: it has a zero byte");
        after_return_ = is_whole && *end == '\r';
        if (line.size() > max_line_bytes) refuse("the line is longer than the limit of 1 MiB");
    }
    if (!is_whole && line.empty()) return false;
    decoder_.finish_line(line);
    clean_line(line);
    return true;
}

bool LineReader::refill() {
    const bool is_first = std::exchange(used_, 0) == 0;
    if (!decoder_.read(chunk_)) return false;
    // A binary file is refused at once, instead of after errors about its first lines.
    if (is_first && std::count(chunk_.begin(), chunk_.end(), '\0') > 1) {
        throw UnreadableInput("this is not a text file: it has zero bytes");
    }
    return true;
}

}  // namespace dawson
