#include "gui/pages/CollisionPage.h"

#include "gui/common/Exports.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTextBrowser>

namespace impetus {

CollisionPage::CollisionPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), table_(new QTextBrowser)
{
    auto* copyButton = new QPushButton(tr("Copy"));
    auto* exportButton = new QPushButton(tr("Export"));
    copyButton->setObjectName("copyCollision");
    exportButton->setMenu(new QMenu(this));
    table_->setAccessibleName(tr("Collision"));
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(copyButton);
    row->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_);
    column->addLayout(row);

    addImageExportActions(*exportButton->menu(), session, "collision", [this] {
        return CollisionTable(collision_, *experiment_, Notation::Typeset).createPainter();
    });
    connect(copyButton, &QPushButton::clicked, this, [this] {
        const CollisionTable table(collision_, *experiment_, Notation::Plain);
        auto* mimeData = new QMimeData;
        mimeData->setText(table.plainText);
        mimeData->setHtml(table.html);
        QGuiApplication::clipboard()->setMimeData(mimeData);
    });
}

void CollisionPage::showCollision(const CollisionRecord& collision)
{
    collision_ = collision;
    experiment_ = session_.getDocument().getExperiment();
    table_->setHtml(CollisionTable(collision_, *experiment_, Notation::Typeset).html);
}

bool CollisionPage::isCurrent() const
{
    return findDivergenceTime(*experiment_, session_.getExperiment()) >= collision_.endTime;
}

} // namespace impetus
