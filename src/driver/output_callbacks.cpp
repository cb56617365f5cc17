#include "driver/output_callbacks.hpp"

#include <memory>

#include "platform/console.hpp"
#include "platform/progress_bar.hpp"

namespace dawson {

OutputCallbacks console_output() {
    const auto bar = std::make_shared<ProgressBar>();
    const auto without_bar = [&](void (*write)(std::string_view)) {
        return [bar, write](std::string_view text) {
            bar->clear();
            write(text);
        };
    };
    OutputCallbacks output{without_bar(print), without_bar(print_error), nullptr};
    if (!bar->is_enabled()) return output;
    output.show_progress = [bar](std::optional<double> done, std::string_view work) {
        work.empty() ? bar->clear() : bar->show(done, work);
    };
    return output;
}

}  // namespace dawson
