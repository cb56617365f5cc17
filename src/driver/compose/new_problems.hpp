#pragma once

#include "driver/compose/compose_run.hpp"
#include "driver/compose/read_spec.hpp"

namespace dawson {

/// How `compose new` searches.
struct NewOptions {
    NewSearch search = NewSearch::random;
    int seed = 1;
    int candidates = 0;  ///< 0 for a number that suits the count.
    /// If set, an exhaustive search resumes from it and adds to it.
    EnumerationStore* store = nullptr;
    bool is_shard = false;  ///< It then only fills the store, and writes no problem.
};

/// Seeks new problems and writes them. Throws `InputError`.
Status compose_new_problems(const ComposeSpec& spec, const NewOptions& how,
                            const ComposeOptions& options,
                            const OutputCallbacks& output = console_output());

}  // namespace dawson
