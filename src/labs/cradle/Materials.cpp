#include "labs/cradle/Materials.h"

namespace impetus::cradle {

namespace {

const std::vector<Material>& getMaterials()
{
    static const std::vector<Material> materials{
        {"steel", Text::tr("Steel"), 7850, 0.99, {200e9, 0.3}, 0xA9B2BD, 1, 3600, 0.007, Texture::Steel},
        {"glass", Text::tr("Glass"), 2500, 0.97, {70e9, 0.22}, 0x9AD3DC, 1, 5000, 0.012},
        {"wood", Text::tr("Wood"), 700, 0.7, {10e9, 0.35}, 0xC79A62, 0.35, 1400, 0.006},
        {"rubber", Text::tr("Rubber"), 1100, 0.85, {5e6, 0.48}, 0x50555C, 0.15, 330, 0.012},
        {"clay", Text::tr("Clay"), 1700, 0, {1e6, 0.4}, 0xB0705A, 0, 170, 0.008},
    };
    return materials;
}

} // namespace

const Material& getMaterial(const Parameters& parameters)
{
    return getMaterials()[static_cast<std::size_t>(parameters.at("material"))];
}

ParamSpec createMaterialParam()
{
    ParamSpec spec{.id = "material",
                   .label = Text::tr("Material"),
                   .tooltip = Text::tr("Sets the balls’ density, restitution, stiffness, look and sound"),
                   .kind = ParamSpec::Kind::Choice,
                   .updatePolicy = ParamSpec::UpdatePolicy::RegenerateBodies};
    for (const Material& material : getMaterials())
        spec.choices.push_back({material.id, material.label});
    spec.getImpliedValues = [](const Parameters& parameters) {
        const Material& material = getMaterial(parameters);
        return Parameters{{"restitution", material.restitution},
                          {"youngs_modulus", material.elasticity.youngsModulus},
                          {"poisson_ratio", material.elasticity.poissonRatio}};
    };
    return spec;
}

} // namespace impetus::cradle
