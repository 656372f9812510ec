#pragma once

#include <memory>
#include <vector>

namespace impetus {

/// An immutable vector whose copies share storage, so that an undo step does not copy a large system.
template <typename Item>
class ImmutableVector {
public:
    ImmutableVector(std::vector<Item> items = {}) : items_(std::make_shared<const std::vector<Item>>(std::move(items)))
    {
    }

    const std::vector<Item>& getItems() const { return *items_; }
    auto begin() const { return items_->begin(); }
    auto end() const { return items_->end(); }
    bool empty() const { return items_->empty(); }
    std::size_t size() const { return items_->size(); }
    const Item& operator[](std::size_t index) const { return (*items_)[index]; }
    bool operator==(const ImmutableVector& other) const { return items_ == other.items_ || *items_ == *other.items_; }

private:
    std::shared_ptr<const std::vector<Item>> items_;
};

} // namespace impetus
