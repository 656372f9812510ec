#pragma once

#include "render/Theme.h"

#include <QObject>

class QDBusVariant;

namespace impetus {

/// Applies the light or dark theme. Follows the system colour scheme unless the user has set a preference.
class ThemeManager : public QObject {
    Q_OBJECT

public:
    enum class ThemePreference { System, Light, Dark };

    explicit ThemeManager(QObject* parent = nullptr);
    ~ThemeManager() override { projectorModeEnabled = false; }

    void setPreference(ThemePreference preference);

    /// Projector mode uses large fonts and a high-contrast theme, regardless of the preference.
    void setProjectorMode(bool enabled);
    static bool isProjectorMode() { return projectorModeEnabled; }

    /// The active theme. Widgets receive QEvent::PaletteChange when it changes.
    static const Theme& getTheme();

private Q_SLOTS:
    void handlePortalSettingChange(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void watchSystemColorScheme();
    void applyPalette() const;

    ThemePreference preference_ = ThemePreference::System;
    bool systemIsDark_;
    static inline bool projectorModeEnabled = false;
};

} // namespace impetus
