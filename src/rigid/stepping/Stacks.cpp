#include "rigid/stepping/Stacks.h"

namespace impetus::rigid {

std::vector<Stack> findStacks(std::span<const ContactBatch> batches, std::size_t bodyCount)
{
    constexpr std::size_t minContactCount = 4;
    static constexpr FaceContact multipleContacts;
    auto contacts = batches | std::views::transform(&ContactBatch::getFaceContacts) | std::views::join;
    if (contacts.begin() == contacts.end())
        return {};
    std::vector<const FaceContact*> contactsBelow(bodyCount);
    std::vector<const FaceContact*> contactsAbove(bodyCount);
    for (const FaceContact& contact : contacts) {
        const auto addContact = [&](const FaceContact*& entry) { entry = entry ? &multipleContacts : &contact; };
        addContact(contactsBelow[contact.upperBody]);
        if (contact.lowerBody != fixedBody)
            addContact(contactsAbove[contact.lowerBody]);
    }
    const auto isInStack = [&](const FaceContact* contact) {
        return contact && contact != &multipleContacts && contactsBelow[contact->upperBody] == contact &&
               (contact->lowerBody == fixedBody || contactsAbove[contact->lowerBody] == contact);
    };
    std::vector<Stack> stacks;
    Stack stack;
    for (const FaceContact& base : contacts) {
        if (base.lowerBody != fixedBody && isInStack(contactsBelow[base.lowerBody]))
            continue;
        stack.clear();
        for (const FaceContact* contact = &base; isInStack(contact); contact = contactsAbove[contact->upperBody])
            stack.push_back(contact);
        if (stack.size() >= minContactCount)
            stacks.push_back(stack);
    }
    return stacks;
}

} // namespace impetus::rigid
