#pragma once

#include "model/Link.h"
#include "model/Text.h"

#include <optional>
#include <string>

namespace impetus {

struct Experiment;

struct IndexedKey {
    int index = 0;
    std::string field;
};

/// Splits a key such as "bodies.1.mass". Empty for a key that names no body.
std::optional<IndexedKey> splitBodyKey(std::string_view key);
/// Splits a key such as "links.1.tension". Empty for a key that names no link.
std::optional<IndexedKey> splitLinkKey(std::string_view key);
std::string formatBodyKey(int bodyIndex, std::string_view field);
/// Returns empty unless all of `text` is a decimal number that can be an index.
std::optional<int> parseIndex(std::string_view text);
[[noreturn]] void rejectKey(std::string_view key, const std::string& exampleKey);

/// Throws InputError unless `bodyIndex` is below `bodyCount`.
void requireBodyIndex(int bodyIndex, std::size_t bodyCount);
/// Throws InputError unless `id` is among the first `bodyCount` bodies of `experiment`.
void requireBody(const Experiment& experiment, BodyId id, std::size_t bodyCount);
/// Throws InputError if `experiment` has no link `id`.
const LinkDefinition& requireLink(const Experiment& experiment, LinkId id);

/// What an input or an output belongs to: the scene, a body, the contact of a body, a link, or a segment of a link.
struct Owner {
    std::optional<BodyId> bodyId;
    std::optional<LinkId> linkId;
    std::optional<int> segmentIndex;   ///< Of `linkId`.
    bool isContact = false;            ///< Of `bodyId` with `otherBodyId`.
    std::optional<BodyId> otherBodyId; ///< Empty for the floor.

    auto operator<=>(const Owner&) const = default;
    bool isScene() const { return !bodyId && !linkId; }
    /// The name of `bodyId` or `linkId`, one of which must be set.
    Text getOwnerName(const Experiment& experiment) const;
    std::string formatKey(const Experiment& experiment, const std::string& id) const;
    Text formatLabel(const Experiment& experiment, const Text& label) const;
};

/// An input or an output: its declaration and its owner.
template <typename Spec>
struct Address : Owner {
    Address(const Spec* declaration = nullptr, std::optional<BodyId> body = {}) : Owner{body}, spec(declaration) {}
    Address(const Spec* declaration, LinkId link) : Owner{.linkId = link}, spec(declaration) {}
    Address(const Spec* declaration, const Owner& owner) : Owner(owner), spec(declaration) {}

    const Spec* spec;

    bool operator==(const Address&) const = default;
    /// Orders by `spec` first, so that the addresses of one declaration are adjacent.
    std::strong_ordering operator<=>(const Address& other) const
    {
        return spec != other.spec ? std::compare_three_way()(spec, other.spec) : Owner::operator<=>(other);
    }
    /// As in files and options: "gravity", "energy.kinetic", "bodies.1.mass" or "links.0.tension".
    std::string getKey(const Experiment& experiment) const { return formatKey(experiment, spec->id); }
    Text getLabel(const Experiment& experiment) const { return formatLabel(experiment, spec->label); }
};

} // namespace impetus
