#include "editor/Parts.h"

#include "editor/BodyParts.h"
#include "editor/LinkParts.h"

namespace impetus::editor {

const std::vector<PartSpec>& getPartSpecs()
{
    using enum PartSpec::InputKind;
    using enum Circle::MassDistribution;
    static const Text bodyHint = Text::tr("Click where it goes, or drag out its size.");
    static const Text fixedSizeHint = Text::tr("Click where it goes.");
    static const Text linkHint = Text::tr("Drag from a body to another, or to a fixed point.");
    static const std::vector<PartSpec> specs{
        {"block", Text::tr("Block"), bodyHint, Point, addBlock},
        {"ball", Text::tr("Ball"), bodyHint, Point, addCircle<Ball>},
        {"disc", Text::tr("Disc"), bodyHint, Point, addCircle<Disc>},
        {"hoop", Text::tr("Hoop"), bodyHint, Point, addCircle<Hoop>},
        {"ramp", Text::tr("Ramp"), Text::tr("Click where it goes, or drag along its slope."), Point, addRamp},
        {"table", Text::tr("Table", "furniture"), bodyHint, Point, addTable},
        {"cart", Text::tr("Cart"), fixedSizeHint, Point, addCart},
        {"polygon", Text::tr("Polygon"), Text::tr("Click each corner and then the first again, or draw its outline."),
         Outline, addPolygon},
        {"track", Text::tr("Track"), Text::tr("Click points along it and then the last again, or draw it."), Outline,
         addTrack},
        {"spring", Text::tr("Spring"), linkHint, Segment, addSpring},
        {"rope", Text::tr("Rope"), Text::tr("Drag from a body, over any pulleys, to another body or a fixed point."),
         Route, addRope},
        {"rod", Text::tr("Rod"), linkHint, Segment, addRod},
        {"pulley", Text::tr("Pulley"), bodyHint, Point, addPulley},
        {"hinge", Text::tr("Hinge"), Text::tr("Click a point of a body, or drag that point onto another body."), Point,
         addHinge},
        {"motor", Text::tr("Motor"), Text::tr("Click a point of a body, or a hinge."), Point, addMotor},
        {"weld", Text::tr("Weld"), linkHint, Segment, addWeld},
        {"slider", Text::tr("Rail"), Text::tr("Click a body, or drag from it in the direction in which it slides."),
         Point, addSlider},
        {"force", Text::tr("Force"), Text::tr("Drag from a body in the direction of the force."), Point, addForce},
    };
    return specs;
}

} // namespace impetus::editor
