#pragma once

#include "model/ParamSpec.h"
#include "physics/HertzContact.h"

// Parameters that mean the same in every lab that has them.

namespace impetus {

enum class ContactModel { Instant, Hertz };

ParamSpec createCountParam(Text label, Text tooltip, double defaultValue, std::size_t maxCount, double maxSliderCount);
ParamSpec createSeedParam();
ParamSpec createGravityParam();
ParamSpec createRestitutionParam(std::string id, Text label, Text tooltip);
ParamSpec createBallRestitutionParam();
ParamSpec createContactParam();
ParamSpec createYoungsModulusParam(double defaultValue);
ParamSpec createPoissonRatioParam(double defaultValue);

std::vector<ParamSpec> createMassAndRadiusFields(Range massRange, Range radiusRange);

/// The fields of a body with an independent position and velocity.
std::vector<ParamSpec> createFreeBodyFields(Range massRange, Range radiusRange, double maxCoordinate, double maxSpeed);

/// The error message for two overlapping balls.
Text formatOverlapMessage(BodyId firstId, BodyId secondId);

/// Throws InputError if the duration of `contact` at an impact speed of 1 m/s is below `minDuration`.
void checkContactTime(const HertzContact& contact, double minDuration, const Text& ballName);

ContactModel getContactModel(const Parameters& parameters);
Elasticity getElasticity(const Parameters& parameters);

} // namespace impetus
