#pragma once

#include <memory>
#include <string>

namespace impetus {

/// Compiled arithmetic expressions in the time `t` and in named values. It is not thread-safe.
class ExpressionSet {
public:
    ExpressionSet();
    ~ExpressionSet();

    // Each of these throws InputError for an invalid or repeated `symbol`, or for an invalid `expression`.

    void addConstant(const std::string& symbol, double value);
    /// Makes the value of `expression` available to later expressions as `symbol`.
    void addDefinition(const std::string& symbol, const std::string& expression);
    /// Returns the index for `evaluateExpression`.
    std::size_t addExpression(const std::string& expression);
    /// Also throws InputError if `expression` depends on `t`.
    double evaluateConstant(const std::string& expression);

    /// Sets `t`, and updates the definitions that depend on it.
    void setTime(double time);
    double evaluateExpression(std::size_t index) const;

private:
    struct Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace impetus
