#pragma once

#include <utility>

namespace impetus {

/// Identifies a body whatever other bodies are added or removed, until all are regenerated. Ids ascend in the order of
/// the bodies. Files, options and displayed numbers use indices instead; Experiment converts between the two.
enum class BodyId : int {};

constexpr BodyId operator+(BodyId id, int offset)
{
    return BodyId{std::to_underlying(id) + offset};
}

constexpr int operator-(BodyId a, BodyId b)
{
    return std::to_underlying(a) - std::to_underlying(b);
}

} // namespace impetus
