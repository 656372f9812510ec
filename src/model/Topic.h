#pragma once

#include "model/Text.h"

namespace impetus {

/// The chapter of a course to which a demonstration belongs.
enum class Topic { Motion, Forces, Energy, Rotation, Oscillations, Gravity, Gases, Delight };

struct TopicSpec {
    Topic topic;
    std::string id;
    Text label;
};

/// In the order of the enumerators, which is that of a course.
const std::vector<TopicSpec>& getTopicSpecs();
const TopicSpec& getTopicSpec(Topic topic);

} // namespace impetus
