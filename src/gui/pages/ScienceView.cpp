#include "gui/pages/ScienceView.h"

#include "gui/common/ThemeManager.h"
#include "io/MessageFormatter.h"
#include "render/Formula.h"

#include <QFile>
#include <QTextBlock>

namespace impetus {

ScienceView::ScienceView(const Lab& lab, QWidget* parent) : QTextBrowser(parent), lab_(lab)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setAccessibleName(tr("The science"));
}

void ScienceView::showEvent(QShowEvent* event)
{
    if (document()->isEmpty())
        buildDocument();
    QTextBrowser::showEvent(event);
}

void ScienceView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        buildDocument();
    QTextBrowser::changeEvent(event);
}

void ScienceView::buildDocument()
{
    QFile file(QString(":/science/%1.md").arg(QString::fromStdString(lab_.id)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return;
    QStringList paragraphs = QString::fromUtf8(file.readAll()).trimmed().split("\n\n");
    QStringList formulas;
    for (QString& paragraph : paragraphs) {
        paragraph = toQString(Text::fromContentString(paragraph.toStdString()));
        if (paragraph.startsWith("$$")) {
            formulas << paragraph.mid(2).chopped(2);
            paragraph = QString("![formula](formula:%1)").arg(formulas.size() - 1);
        }
    }

    QTextDocument& textDocument = *document();
    textDocument.setMarkdown(paragraphs.join("\n\n"));
    textDocument.setDocumentMargin(16);
    for (qsizetype i = 0; i < formulas.size(); ++i) {
        textDocument.addResource(QTextDocument::ImageResource, QUrl(QString("formula:%1").arg(i)),
                                 renderFormula(formulas[i], fontInfo().pixelSize() * 4 / 3,
                                               ThemeManager::getTheme().foreground, devicePixelRatio()));
    }
    for (QTextBlock block = textDocument.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isFormula = block.text() == QChar(QChar::ObjectReplacementCharacter);
        format.setTopMargin(format.headingLevel() > 0 && block != textDocument.begin() ? 18 : 8);
        format.setBottomMargin(8);
        format.setAlignment(isFormula ? Qt::AlignHCenter : Qt::AlignLeft);
        format.setLineHeight(isFormula ? 100 : 120, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).setBlockFormat(format);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace impetus
