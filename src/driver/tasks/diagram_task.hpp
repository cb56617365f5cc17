#pragma once

#include <cstdint>
#include <vector>

#include "driver/job.hpp"
#include "platform/text_spool.hpp"
#include "render/svg/diagram_svg.hpp"

namespace dawson {

enum class DiagramFormat : std::uint8_t { text, svg, svg_with_keys, latex };

/// The work of `dawson diagram`. Text is written by each job. SVG and LaTeX are one document for
/// the whole batch, which is written at its end.
class DiagramTask {
public:
    explicit DiagramTask(DiagramFormat format) : format_(format) {}

    /// Several jobs may run at once.
    void run(Job& job);

    /// Writes the document for the jobs that were delivered, unless they drew nothing.
    void write_document(TextOutput output);

private:
    void keep_panels(Job& job, std::vector<Panel> panels);
    void keep_latex(Job& job);

    DiagramFormat format_;
    std::vector<Panel> panels_;
    Spool latex_;
    bool has_latex_ = false;
};

}  // namespace dawson
