#pragma once

#include "model/Lab.h"

class QWidget;

namespace impetus {

/// A lab with the Designer form of its controls.
struct LabEntry {
    const Lab* lab = nullptr;
    void (*setUpForm)(QWidget*) = nullptr;

    template <typename Form>
    static LabEntry createWithForm(const Lab& lab)
    {
        return {&lab, [](QWidget* widget) { Form().setupUi(widget); }};
    }
};

using LabRegistry = std::vector<LabEntry>;

inline Labs collectLabs(const LabRegistry& registry)
{
    Labs labs;
    for (const LabEntry& entry : registry)
        labs.push_back(entry.lab);
    return labs;
}

} // namespace impetus
