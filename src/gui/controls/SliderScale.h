#pragma once

#include "model/ParamSpec.h"

namespace impetus {

/// Maps slider positions to values that are round in the display unit.
class SliderScale {
public:
    SliderScale() = default;
    SliderScale(const ParamSpec& spec, Range range, bool logarithmic);

    int getMaxPosition() const { return maxPosition_; }
    const Unit& getUnit() const { return unit_; }
    double getValueAt(int position) const;
    /// Clamps `value` to the slider's range.
    int findNearestPosition(double value) const;

private:
    Range range_;
    bool logarithmic_ = false;
    bool integral_ = false;
    Unit unit_;
    double step_ = 1; ///< Of a linear scale.
    double firstStepCount_ = 0;
    int maxPosition_ = 1;
};

} // namespace impetus
