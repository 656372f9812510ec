#pragma once

#include <QByteArray>

#include <nlohmann/json_fwd.hpp>

namespace impetus {

/// Parses strict JSON in UTF-8, or in any Unicode encoding with a byte-order mark. Throws InputError for a syntax
/// error, with its line and column, for a repeated key, and as soon as the document exceeds a limit.
nlohmann::json parseJson(const QByteArray& bytes);

} // namespace impetus
