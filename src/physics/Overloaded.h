#pragma once

namespace impetus {

/// Combines functions into one visitor for std::visit.
template <typename... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};

} // namespace impetus
