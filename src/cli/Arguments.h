#pragma once

#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QCommandLineParser>

namespace impetus {

/// A command's parsed arguments. The accessors throw InputError with the option's name for invalid input.
class Arguments {
public:
    /// `options` names the options that take a value, and `flags` those that do not.
    Arguments(const QStringList& arguments, const QStringList& options, const QStringList& flags);

    bool hasOption(const QString& name) const { return parser_.isSet(name); }
    QStringList getValues(const QString& name) const { return parser_.values(name); }

    /// The value of an option that may be given once.
    std::optional<QString> getSingleValue(const QString& name) const;

    /// The single positional argument.
    std::optional<QString> getOperand() const;

    /// Returns the value of the option `name` in seconds.
    std::optional<double> parseTimeOption(const QString& name) const;

    /// Installs the language of --language. The default is English, so that script output is independent of the system.
    void applyLanguage() const;

    static Text formatOptionName(const QString& name) { return toText("--" + name); }

private:
    QCommandLineParser parser_;
};

/// Splits `text` at the first "=". `expectedSyntax`, such as "KEY=VALUE", appears in the error message.
std::pair<QString, QString> splitAtEquals(const QString& text, const char* expectedSyntax);

} // namespace impetus
