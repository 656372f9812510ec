#pragma once

#include "model/Lab.h"

#include <QSettings>

namespace impetus {

inline QString getLabSettingsKey(const Lab& lab, const QString& name)
{
    return QString::fromStdString(lab.id) + u'/' + name;
}

/// Restores the checked state of `checkable`, a button or action, from QSettings, and stores each change.
template <typename Checkable>
void persistCheckedState(Checkable* checkable, const Lab& lab, const QString& name)
{
    const QString key = getLabSettingsKey(lab, name);
    checkable->setChecked(QSettings().value(key, checkable->isChecked()).toBool());
    QObject::connect(checkable, &Checkable::toggled, checkable,
                     [key](bool checked) { QSettings().setValue(key, checked); });
}

} // namespace impetus
