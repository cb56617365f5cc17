#pragma once

namespace dawson {

/// Raise this whenever a correction may change the solutions of any problem. Checkpoints and shards
/// record it, and the results that they hold are searched again if it has changed.
inline constexpr int rules_version = 6;

}  // namespace dawson
