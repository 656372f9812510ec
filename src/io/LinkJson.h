#pragma once

#include "io/JsonReader.h"
#include "model/BodyNames.h"
#include "model/Lab.h"

namespace impetus {

/// Reads the links between `bodies`, whose ids are their indices.
std::vector<LinkDefinition> readLinks(const JsonReader& array, const Lab& lab,
                                      const std::vector<BodyDefinition>& bodies, const BodyNames& names);

std::string encodeLink(const Experiment& experiment, const LinkDefinition& link);

/// The name of `body` as a JSON string, or that of the floor if `body` is empty.
std::string encodeBodyName(const Experiment& experiment, std::optional<BodyId> body);

} // namespace impetus
