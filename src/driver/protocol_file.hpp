#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace dawson {

/// The file that the command `ProtocolFile` names. A problem may come from a stranger, so the file
/// must lie under the working directory, and must not be hidden.
class ProtocolFile {
public:
    /// Appends to the file, unless it `starts_afresh`. Throws `InputError`.
    ProtocolFile(const std::string& name, bool starts_afresh);

    /// Throws `OutputError`.
    void write(std::string_view text);

private:
    std::ofstream file_;
};

}  // namespace dawson
