#pragma once

#include "compose/model/compose_spec.hpp"
#include "compose/scheme/scheme.hpp"

namespace dawson {

/// The matrix of the specification with its intended play: each line, and each key or try that
/// starts none. A move need not be legal yet, since it may be waiting for a victim or a shield. If
/// its long notation names a man that is not there, the scheme gets that man. Throws `InputError`.
Scheme read_scheme(const PreparedSpec& prepared, const SearchLimits& limits);

}  // namespace dawson
