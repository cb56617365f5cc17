#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/verdict/verdict_builder.hpp"
#include "driver/job.hpp"
#include "platform/text_spool.hpp"
#include "render/column/column.hpp"

namespace dawson {

enum class ColumnFormat : std::uint8_t { html, latex, svg };

struct ColumnSpec {
    ColumnFormat format = ColumnFormat::html;
    std::string title;
    int first_number = 1;
    MoveStyle style = MoveStyle::short_form;
    std::optional<Language> language;  ///< Of the headings; otherwise that of the first problem.
    VerdictCriteria criteria;          ///< For the mark C+.
};

/// The work of `dawson column`: it checks and solves the entries of a batch, and sets them at its
/// end. Each verdict but `sound` gets a note on the error output.
class ColumnTask {
public:
    explicit ColumnTask(ColumnSpec spec);

    /// Several jobs may run at once.
    void run(Job& job);

    /// Writes the document for the jobs that were delivered, unless all were refused.
    void write_document(TextOutput output);

private:
    ColumnSpec spec_;
    Column column_;
};

}  // namespace dawson
