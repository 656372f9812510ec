#include "gui/pages/BodyTable.h"

#include "io/MessageFormatter.h"

#include <QColorDialog>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

#include <ranges>

namespace impetus {

BodyTable::BodyTable(Session& session, QWidget* parent)
    : QTableView(parent), session_(session), bodyModel_(new BodyModel(session, this))
{
    setModel(bodyModel_);

    setAccessibleName(tr("Bodies"));
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setIconSize({10, 10});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("−0.00000") + 8);
    horizontalHeader()->resizeSection(0, 14 * fontMetrics().averageCharWidth() + 16);
    for (int column = 1; column < bodyModel_->columnCount(); ++column)
        horizontalHeader()->resizeSection(column, horizontalHeader()->sectionSizeHint(column));
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(0); // measures only the visible rows
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (const BodyState* body = bodyModel_->getBodyAtRow(index.row());
            body && hasFocus() && std::ranges::count(session_.getExperiment().selectedBodyIds, body->id) == 0)
            session_.getDocument().selectBodies({body->id});
    });
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, &BodyTable::updateFromSnapshot);
}

void BodyTable::updateFromSnapshot()
{
    if (!isVisible())
        return;
    bodyModel_->updateRowCount();
    const auto& currentState = session_.getPlaybackController().getSnapshot().state;
    const BodyState* body = findSelectedBody(session_.getExperiment(), currentState);
    if (body && body != bodyModel_->getBodyAtRow(currentIndex().row()) && state() != EditingState)
        selectRow(static_cast<int>(body - currentState.bodies.data()));
    if (!session_.getPlaybackController().isPlaying())
        widenColumns();
    // Not dataChanged(), which would overwrite what the user is typing.
    viewport()->update();
}

/// Makes room for exponents. A column only grows, so that the table does not jitter.
void BodyTable::widenColumns()
{
    for (int column = 1; column < bodyModel_->columnCount(); ++column)
        setColumnWidth(column, std::max(columnWidth(column), sizeHintForColumn(column)));
}

void BodyTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    updateFromSnapshot();
}

void BodyTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && session_.getLab().createBody &&
        !session_.getExperiment().selectedBodyIds.empty())
        session_.removeBody();
    else
        QTableView::keyPressEvent(event);
}

void BodyTable::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex nameIndex =
        (event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos())).siblingAtColumn(0);
    if (!nameIndex.isValid())
        return;
    QMenu menu(this);
    menu.addAction(tr("Colour…"), [&] {
        const QColor color = QColorDialog::getColor(nameIndex.data(Qt::DecorationRole).value<QColor>(), this);
        if (color.isValid())
            bodyModel_->setData(nameIndex, color, Qt::DecorationRole);
    });
    QMenu* textureMenu = menu.addMenu(tr("Picture"));
    for (const auto& [index, choice] : std::views::enumerate(getTextureSpec().choices)) {
        const int texture = static_cast<int>(index);
        QAction* action = textureMenu->addAction(
            toQString(choice.label), [&, texture] { bodyModel_->setData(nameIndex, texture, BodyModel::textureRole); });
        action->setCheckable(true);
        action->setChecked(nameIndex.data(BodyModel::textureRole) == texture);
    }
    menu.exec(event->globalPos());
}

} // namespace impetus
