#include "gui/common/ThemeManager.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>
#include <QToolTip>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

namespace impetus {
namespace {

/// The Fusion style, with sliders, indicators and icons enlarged in projector mode.
class ProjectorStyle : public QProxyStyle {
public:
    ProjectorStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        constexpr std::array scaledMetrics{
            PM_IndicatorWidth,  PM_IndicatorHeight, PM_ExclusiveIndicatorWidth, PM_ExclusiveIndicatorHeight,
            PM_SliderThickness, PM_SliderLength,    PM_ButtonIconSize};
        const int defaultValue = QProxyStyle::pixelMetric(metric, option, widget);
        return ThemeManager::isProjectorMode() && std::ranges::count(scaledMetrics, metric) > 0 ? defaultValue * 8 / 5
                                                                                                : defaultValue;
    }
};

bool isPaletteDark()
{
    return QGuiApplication::palette().window().color().lightness() < 128;
}

QPalette createPalette(const Theme& theme)
{
    const bool dark = &theme == &Theme::getDarkTheme();
    QPalette palette(dark ? theme.gridLine : theme.background, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.foreground);
        palette.setColor(QPalette::Disabled, role, applyAlpha(theme.foreground, 0.4));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::PlaceholderText, theme.secondaryForeground);
    palette.setColor(QPalette::Mid, theme.gridLine);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.background);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

ThemeManager::ThemeManager(QObject* parent) : QObject(parent), systemIsDark_(isPaletteDark())
{
    QApplication::setStyle(new ProjectorStyle);
    watchSystemColorScheme();
    applyPalette();
}

const Theme& ThemeManager::getTheme()
{
    return projectorModeEnabled ? Theme::getProjectorTheme()
           : isPaletteDark()    ? Theme::getDarkTheme()
                                : Theme::getLightTheme();
}

void ThemeManager::setProjectorMode(bool enabled)
{
    projectorModeEnabled = enabled;
    applyPalette();
}

void ThemeManager::setPreference(ThemePreference preference)
{
    preference_ = preference;
    applyPalette();
}

void ThemeManager::applyPalette() const
{
    const bool dark = preference_ == ThemePreference::System ? systemIsDark_ : preference_ == ThemePreference::Dark;
    QApplication::setPalette(createPalette(projectorModeEnabled ? Theme::getProjectorTheme()
                                           : dark               ? Theme::getDarkTheme()
                                                                : Theme::getLightTheme()));
    // Fusion outlines radio buttons and check boxes in a darkened QPalette::Window, invisible in the dark theme.
    QPalette outlinePalette = QApplication::palette();
    outlinePalette.setColor(QPalette::Window, getTheme().secondaryForeground.lighter(140));
    for (const char* widgetClassName : {"QRadioButton", "QCheckBox"})
        QApplication::setPalette(outlinePalette, widgetClassName);
    QToolTip::setPalette(QApplication::palette());
}

void ThemeManager::watchSystemColorScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto applyColorScheme = [this](Qt::ColorScheme scheme) {
        systemIsDark_ = scheme == Qt::ColorScheme::Dark;
        applyPalette();
    };
    applyColorScheme(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, applyColorScheme);
#elif defined(QT_DBUS_LIB)
    // Qt 6.4 does not expose the system colour scheme, but GNOME and KDE publish it through the settings portal.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString interface = "org.freedesktop.portal.Settings";
    const QString group = "org.freedesktop.appearance";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, interface, "SettingChanged", this,
                SLOT(handlePortalSettingChange(QString, QString, QDBusVariant)));
    auto* call = new QDBusPendingCallWatcher(
        bus.asyncCall(QDBusMessage::createMethodCall(service, path, interface, "Read") << group << "color-scheme"),
        this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, group] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            handlePortalSettingChange(group, "color-scheme", reply.value().variant().value<QDBusVariant>());
    });
#endif
}

void ThemeManager::handlePortalSettingChange([[maybe_unused]] const QString& group, [[maybe_unused]] const QString& key,
                                             [[maybe_unused]] const QDBusVariant& value)
{
#ifdef QT_DBUS_LIB
    constexpr uint prefersDark = 1;
    if (group == u"org.freedesktop.appearance" && key == u"color-scheme") {
        systemIsDark_ = value.variant().toUInt() == prefersDark;
        applyPalette();
    }
#endif
}

} // namespace impetus
