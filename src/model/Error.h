#pragma once

#include "model/Text.h"

#include <exception>

namespace impetus {

/// A failure with a user-visible message that names its cause.
class Error : public std::exception {
public:
    explicit Error(Text message) : message_(std::move(message)) {}
    const Text& getMessage() const { return message_; }

private:
    Text message_;
};

/// Invalid user input.
class InputError : public Error {
public:
    using Error::Error;
};

/// A run cannot continue, or an output cannot be written.
class RunError : public Error {
public:
    using Error::Error;
};

/// Calls `function`, and prefixes the message of any InputError with `context` (a file, a key or an option).
template <typename Function>
decltype(auto) withErrorContext(const Text& context, Function function)
{
    try {
        return function();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").withArguments(context, error.getMessage()));
    }
}

} // namespace impetus
