#pragma once

#include "model/ParamSpec.h"

#include <cstdint>

namespace impetus {

/// The picture on a body. Each but None is a file in resources/textures, which its id names. Celestial bodies come
/// last.
enum class Texture : std::uint8_t {
    None,
    Basketball,
    TennisBall,
    Football,
    BeachBall,
    Steel,
    Monkey,
    Sun,
    Earth,
    EarthWithCannon,
    Moon,
    Jupiter
};

/// Its choices are in the order of Texture.
const ParamSpec& getTextureSpec();

/// The texture whose English label is `name`, or else None.
Texture findTextureByName(const std::string& name);

} // namespace impetus
