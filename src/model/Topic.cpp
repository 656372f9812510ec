#include "model/Topic.h"

namespace impetus {

const std::vector<TopicSpec>& getTopicSpecs()
{
    static const std::vector<TopicSpec> specs{
        {Topic::Motion, "motion", Text::tr("Motion")},
        {Topic::Forces, "forces", Text::tr("Forces")},
        {Topic::Energy, "energy", Text::tr("Energy and momentum")},
        {Topic::Rotation, "rotation", Text::tr("Rotation")},
        {Topic::Oscillations, "oscillations", Text::tr("Oscillations")},
        {Topic::Gravity, "gravity", Text::tr("Gravity and orbits")},
        {Topic::Gases, "gases", Text::tr("Gases")},
        {Topic::Delight, "delight", Text::tr("Just for fun")},
    };
    return specs;
}

const TopicSpec& getTopicSpec(Topic topic)
{
    return getTopicSpecs()[std::to_underlying(topic)];
}

} // namespace impetus
