#include "model/ParamSpec.h"

#include "model/Error.h"

namespace impetus {

double ParamSpec::validateValue(double value) const
{
    const Range range = kind == Kind::Choice    ? Range{0, choices.size() - 1.0}
                        : kind == Kind::Boolean ? Range{0, 1}
                                                : validRange;
    if (!range.contains(value)) {
        const Unit siUnit{getSiSymbol(quantity)};
        throw InputError(
            Text::tr("%1 is out of range. It must be from %2 to %3.")
                .withArguments(formatQuantity(value, siUnit, 15), range.low, formatQuantity(range.high, siUnit, 10)));
    }
    if (kind != Kind::Real && value != std::round(value))
        throw InputError(Text::tr("%1 is not a whole number.").withArguments(value));
    return value + 0.0; // −0 becomes 0, as it would in a saved file
}

} // namespace impetus
