#pragma once

#include "model/Body.h"

#include <string_view>

namespace impetus {

struct ShapeSpec {
    std::string id;
    Shape prototype; ///< Without dimensions.
};

const std::vector<ShapeSpec>& getShapeSpecs();
const ShapeSpec& getShapeSpec(const Shape& shape);

// Access to a body's numbers by their ids in files. A lab declares which ids it has, with their units and ranges.

/// False for the dimensions of other shapes, and for the rotation of a point.
bool hasShapeField(const Shape& shape, std::string_view id);
/// Also false for a field that has no effect because `body` is fixed.
bool hasBodyField(const BodyDefinition& body, std::string_view id);

// These two require hasShapeField.

double getBodyField(const BodyDefinition& body, std::string_view id);
/// The points of a polygon or a track follow its position and angle.
void setBodyField(BodyDefinition& body, std::string_view id, double value);

/// The angle of `vector` in degrees, anticlockwise from +x.
double computeDirection(Vec2 vector);

} // namespace impetus
