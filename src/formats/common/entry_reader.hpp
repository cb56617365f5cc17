#pragma once

#include <optional>

#include "formats/common/imported_entry.hpp"
#include "language/reader/format_reader.hpp"

namespace dawson {

/// The loop that the readers of other programs' formats share. It gives each entry its own
/// `ImportedEntry`, and keeps a faulty entry from costing any other.
class EntryReader : public FormatReader {
public:
    EntryReader(LineReader& lines, const ReadOptions& options) : lines_(lines), options_(options) {}

    std::optional<ReadResult> next() final;

protected:
    /// Takes one entry, or at least one line. Nothing if that held no problem. It must have taken
    /// all of a faulty entry before it throws `InputError`.
    virtual std::optional<Problem> read_entry(ImportedEntry& imported) = 0;
    [[nodiscard]] virtual bool has_input() { return peek_line().has_value(); }

    std::optional<std::string_view> peek_line() { return lines_.peek(); }
    /// The line that `peek_line` has shown, valid until the next is taken. It joins the source
    /// text.
    Token take_line();

    /// Of the entry that is being read.
    SourceText& source() { return result_.source; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }

private:
    LineReader& lines_;
    const ReadOptions& options_;
    ReadResult result_;
    ImportedEntry::IssuedWarnings issued_warnings_;
    std::size_t bytes_ = 0;  ///< Since the last result.
};

}  // namespace dawson
