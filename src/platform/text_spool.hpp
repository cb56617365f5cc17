#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "core/function_ref.hpp"

namespace dawson {

/// Takes a text piece by piece.
using TextOutput = FunctionRef<void(std::string_view)>;

/// Text that must wait before it can be written, and that may be larger than memory. All but the
/// last megabyte lies in a file in the folder for temporary files (`TMPDIR`). The file has no name,
/// so nothing is left behind if the program is killed.
class Spool {
public:
    /// Throws `std::system_error` if the file cannot be made or written.
    void append(std::string_view text);

    /// Writes all the text, in pieces of a megabyte at most, and leaves the spool empty.
    void drain(TextOutput output);

private:
    struct FileCloser {
        void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
    };

    std::unique_ptr<std::FILE, FileCloser> file_;
    std::string buffer_;
};

}  // namespace dawson
