#include "gui/window/Shortcuts.h"

#include "io/MessageFormatter.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace impetus {

namespace {

class ShortcutTableBuilder {
public:
    void addHeading(const Text& text)
    {
        html_ += "<tr><td colspan='2'><h3><br>" + toQString(text).toHtmlEscaped() + "</h3></td></tr>";
    }

    void addRow(const QString& keys, const Text& description)
    {
        html_ += "<tr><td style='white-space: nowrap'><b>" + keys.toHtmlEscaped() + "</b></td><td>" +
                 toQString(description).toHtmlEscaped() + "</td></tr>";
    }

    /// Skips `key` if it is empty or already listed.
    void addCommand(const QKeySequence& key, QString label)
    {
        static const QRegularExpression mnemonic(R"(\(&.\)|&|…)");
        if (!key.isEmpty() && !listedKeys_.contains(key))
            addRow(listedKeys_.emplace_back(key).toString(QKeySequence::NativeText), toText(label.remove(mnemonic)));
    }

    QString getHtml() const { return "<table cellpadding='3'>" + html_ + "</table>"; }

private:
    QString html_;
    QList<QKeySequence> listedKeys_;
};

QString formatNativeShortcut(const char* portableText)
{
    return QKeySequence(portableText, QKeySequence::PortableText).toString(QKeySequence::NativeText);
}

QString formatArrowShortcut(const char* modifier)
{
    return formatNativeShortcut(QByteArray(modifier).append("+A")).chopped(1) + " ← ↑ → ↓";
}

QString buildShortcutTable(const QWidget& window)
{
    ShortcutTableBuilder table;
    table.addHeading(Text::tr("Everywhere"));
    table.addRow(formatNativeShortcut("Tab") + ", " + formatNativeShortcut("Shift+Tab"),
                 Text::tr("Go to the next or the previous control"));
    table.addRow(formatNativeShortcut("Space"), Text::tr("Play or pause, or press the button that has the focus"));
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (!button->text().contains(u'&'))
            table.addCommand(button->shortcut(), button->text().isEmpty() ? button->accessibleName() : button->text());
    }
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (!action->text().isEmpty())
            table.addCommand(action->shortcut(), action->text());
    }
    table.addHeading(Text::tr("In the scene"));
    table.addRow("N, " + formatNativeShortcut("Shift+N"), Text::tr("Pick the next or the previous ball"));
    table.addRow("P", Text::tr("Pick a partner for it"));
    table.addRow(formatArrowShortcut("Shift"), Text::tr("Move it"));
    table.addRow(formatArrowShortcut("Ctrl"), Text::tr("Change its velocity"));
    table.addRow("F", Text::tr("Follow it, or stop following"));
    table.addRow("A, " + formatNativeShortcut("Del"), Text::tr("Add a ball, or delete the picked one"));
    table.addRow("R", Text::tr("Take the next end of the ruler or the protractor, to move it like a ball"));
    table.addRow(formatNativeShortcut("Esc"), Text::tr("Pick nothing"));
    table.addRow("← ↑ → ↓", Text::tr("Move the view"));
    table.addHeading(Text::tr("On the timeline"));
    table.addRow(formatNativeShortcut("Ctrl+A").chopped(1) + " ← →", Text::tr("Go to the previous or the next event"));
    table.addHeading(Text::tr("In the Workshop’s scene"));
    table.addRow("L, " + formatNativeShortcut("Shift+L"), Text::tr("Pick the next or the previous link"));
    table.addRow("T, " + formatNativeShortcut("Shift+T"), Text::tr("Rotate"));
    table.addRow("S, " + formatNativeShortcut("Shift+S"), Text::tr("Resize"));
    table.addRow("M", Text::tr("Mirror"));
    table.addRow(formatNativeShortcut("Ctrl+A"), Text::tr("Select all"));
    table.addRow(formatNativeShortcut("Ctrl+C"), Text::tr("Copy"));
    table.addRow(formatNativeShortcut("Ctrl+V"), Text::tr("Paste"));
    table.addHeading(Text::tr("In a chart"));
    table.addRow("← ↑ → ↓", Text::tr("Read the values"));
    table.addRow(formatArrowShortcut("Shift"), Text::tr("Measure a stretch of the nearest curve"));
    table.addRow(formatNativeShortcut("Return"), Text::tr("Go to that moment"));
    table.addRow("+, −, 0", Text::tr("Zoom in, zoom out, or see it all"));
    table.addRow("1 … 9", Text::tr("Hide or show a curve"));
    table.addHeading(Text::tr("While presenting"));
    table.addRow(formatNativeShortcut("PgDown"), Text::tr("Play or pause, or go on with the lesson"));
    table.addRow(formatNativeShortcut("PgUp"), Text::tr("Go back to the start, or to the previous step"));
    table.addRow(formatNativeShortcut("Esc"), Text::tr("Stop presenting"));
    return table.getHtml();
}

} // namespace

void showShortcuts(QWidget& window)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(toQString(Text::tr("Keyboard shortcuts")));
    auto* column = new QVBoxLayout(&dialog);
    auto* browser = new QTextBrowser;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    browser->setAccessibleName(dialog.windowTitle());
    browser->setHtml(buildShortcutTable(window));
    column->addWidget(browser);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(620, 620);
    dialog.exec();
}

} // namespace impetus
