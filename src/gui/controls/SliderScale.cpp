#include "gui/controls/SliderScale.h"

namespace impetus {

SliderScale::SliderScale(const ParamSpec& spec, Range range, bool logarithmic)
    : range_(range), logarithmic_(logarithmic), integral_(spec.kind == ParamSpec::Kind::Integer),
      unit_(selectDisplayUnit(spec.quantity, spec.getSliderRange && logarithmic ? std::sqrt(range.low * range.high)
                                                                                : range.getMaxMagnitude())),
      step_(std::max(integral_ ? 1.0 : 0.0, unit_.siFactor * roundUpStep(range.getSpan() / unit_.siFactor / 300))),
      firstStepCount_(std::floor(range.low / step_ + 1e-6)),
      maxPosition_(logarithmic ? 200 : static_cast<int>(std::ceil(range.high / step_ - 1e-6) - firstStepCount_))
{
}

double SliderScale::getValueAt(int position) const
{
    const double value =
        logarithmic_
            ? unit_.siFactor *
                  roundToDigits(range_.low * std::pow(range_.high / range_.low, 1.0 * position / maxPosition_) /
                                    unit_.siFactor,
                                2)
            : (firstStepCount_ + position) * step_;
    return range_.clamp(integral_ ? std::round(value) : roundToDigits(value, 15));
}

int SliderScale::findNearestPosition(double value) const
{
    value = range_.clamp(value);
    return static_cast<int>(
        std::round(logarithmic_ ? maxPosition_ * std::log(value / range_.low) / std::log(range_.high / range_.low)
                                : value / step_ - firstStepCount_));
}

} // namespace impetus
