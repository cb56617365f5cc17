#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "analysis/verdict/judgement.hpp"
#include "compose/model/compose_spec.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

struct CompleteOptions {
    std::uint64_t seed = 1;
    std::size_t count = 1;  ///< How many settings to keep.
    bool may_shift = false;
};

/// The diagram that came nearest to a scheme that was not completed.
struct NearestSetting {
    Setting setting;
    Judgement judgement;  ///< Against the scheme's play.
};

struct CompletionResults {
    ComposeResults results;  ///< Those without a check first, then by their men: few and light.
    std::optional<NearestSetting> nearest;
};

/// Adds men to the matrix of the specification until it is sound and has its intended play. It goes
/// on until it has `count` settings or is stopped, and then looks for a fixed number of steps for
/// some with fewer men. Throws `InputError`.
CompletionResults complete_scheme(const ComposeSpec& spec, const CompleteOptions& options,
                                  const ComposeContext& context);

}  // namespace dawson
