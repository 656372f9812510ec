#pragma once

#include "io/JsonReader.h"
#include "model/BodyNames.h"
#include "model/Lab.h"

namespace impetus {

/// Reads the bodies of one scene.
class BodyReader {
public:
    explicit BodyReader(const Lab& lab);

    /// Appends the body in `object` to `bodyList`.
    void readBody(const JsonReader& object, BodyList& bodyList);

    /// The names of the rigid bodies that were read.
    const BodyNames& getNames() const { return names_; }

private:
    void readRigidBody(const JsonReader& object, BodyDefinition& body);
    ImmutableVector<Vec2> readPoints(const JsonReader& array, std::size_t minCount, std::size_t maxCount);

    const Lab& lab_;
    BodyNames names_;
    std::size_t pointCount_ = 0;
};

std::string encodeBody(const Experiment& experiment, const BodyDefinition& body);

/// Reads [x, y].
Vec2 readPoint(const JsonReader& array);
std::string encodePoint(Vec2 point);

} // namespace impetus
