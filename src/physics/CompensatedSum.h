#pragma once

namespace impetus {

/// Adds `term` to `sum`, and keeps the rounding error in `compensation` (Knuth's two-sum).
inline void addCompensated(double& sum, double& compensation, double term)
{
    term += compensation;
    const double total = sum + term;
    const double roundedTerm = total - sum;
    compensation = (sum - (total - roundedTerm)) + (term - roundedTerm);
    sum = total;
}

} // namespace impetus
