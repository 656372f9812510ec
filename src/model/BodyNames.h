#pragma once

#include "model/BodyId.h"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace impetus {

/// The name of the floor in files, keys and results.
inline constexpr std::string_view floorName = "floor";

/// The unique names by which links refer to bodies.
class BodyNames {
public:
    /// Names the next body. Throws InputError if `name` is empty, reserved or taken.
    void addName(const std::string& name);

    /// Returns the body's index as an id, or empty for the floor. Letter case matters only where it distinguishes two
    /// names. Throws InputError with the nearest name if `name` is unknown.
    std::optional<BodyId> findBody(const std::string& name) const;

private:
    std::vector<std::string> names_;
    std::unordered_map<std::string, BodyId> idsByName_;
    std::unordered_multimap<std::string, BodyId> idsByLowerCaseName_;
};

} // namespace impetus
