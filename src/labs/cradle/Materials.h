#pragma once

#include "model/Body.h"
#include "model/ParamSpec.h"
#include "physics/HertzContact.h"

namespace impetus::cradle {

/// Approximate properties of a material; real samples vary.
struct Material {
    const char* id;
    Text label;
    double density;
    double restitution;
    Elasticity elasticity;
    Rgb color;
    double gloss;
    double frequency; ///< Of the collision sound, in Hz, at the default radius.
    double decayTime; ///< Of the collision sound, in seconds.
    Texture texture = Texture::None;
};

const Material& getMaterial(const Parameters& parameters);

/// The "material" parameter, which also sets "restitution", "youngs_modulus" and "poisson_ratio".
ParamSpec createMaterialParam();

} // namespace impetus::cradle
