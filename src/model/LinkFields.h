#pragma once

#include "model/Link.h"
#include "model/Text.h"

#include <string>
#include <string_view>

namespace impetus {

struct LinkTypeSpec {
    std::string id;
    Text name; ///< %1 is the link's number.
    LinkType prototype;
};

/// In the order of the alternatives of LinkType.
const std::vector<LinkTypeSpec>& getLinkTypeSpecs();
const LinkTypeSpec& getLinkTypeSpec(const LinkDefinition& link);

template <typename... Types>
bool isLinkOfType(const LinkDefinition& link)
{
    return (std::holds_alternative<Types>(link.type) || ...);
}

/// The bodies at the ends of `link`, and its pulleys.
std::vector<BodyId> listLinkedBodies(const LinkDefinition& link);

// Access to a link's numbers by their ids in files. A lab declares their units and ranges.

bool hasLinkField(const LinkDefinition& link, std::string_view id);
/// Empty for a field that is omitted, or that the type of `link` lacks.
std::optional<double> findLinkField(const LinkDefinition& link, std::string_view id);
/// Requires hasLinkField. One kind of motor replaces the other.
void setLinkField(LinkDefinition& link, std::string_view id, double value);

} // namespace impetus
