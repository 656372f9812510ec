#pragma once

#include "model/Lab.h"

namespace impetus::workshop {

std::vector<ParamSpec> createParameterSpecs();
std::vector<ParamSpec> createBodyFieldSpecs();
std::vector<ParamSpec> createLinkFieldSpecs();
std::vector<GeometricProperty> createGeometricProperties();

} // namespace impetus::workshop
