#include "gui/gallery/GalleryDialog.h"

#include "gui/gallery/GalleryDelegate.h"
#include "io/MessageFormatter.h"
#include "ui_GalleryDialog.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>

namespace impetus {

namespace {

constexpr int everythingRow = 0;
constexpr int lessonsRow = 1;

} // namespace

GalleryDialog::GalleryDialog(GalleryModel& model, const Labs& labs, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::GalleryDialog>()), filter_(model)
{
    ui_->setupUi(this);
    QListView* view = ui_->entries;
    view->setModel(&filter_);
    view->setItemDelegate(new GalleryDelegate(view));
    view->viewport()->setAttribute(Qt::WA_Hover);
    view->viewport()->setBackgroundRole(QPalette::Window);
    view->verticalScrollBar()->setSingleStep(40); // by default, one step of the wheel would scroll three rows
    QScroller::grabGesture(view->viewport(), QScroller::TouchGesture);
    ui_->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    addCategories(labs);
    for (QWidget* widget : std::initializer_list<QWidget*>{ui_->search, view})
        widget->installEventFilter(this);

    connect(ui_->categories, &QListWidget::currentRowChanged, this, &GalleryDialog::applyCriteria);
    connect(ui_->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (!std::exchange(isSearching_, !text.isEmpty()) && !text.isEmpty())
            ui_->categories->setCurrentRow(everythingRow); // a new search covers everything, until a category is chosen
        applyCriteria();
    });
    connect(ui_->search, &QLineEdit::returnPressed, this, [this] { chooseEntry(ui_->entries->currentIndex()); });
    connect(view, &QListView::pressed, this,
            [this] { scrollOffsetAtPress_ = ui_->entries->verticalScrollBar()->value(); });
    // A finger that scrolls the cards stays on one of them, which the view takes for a click.
    connect(view, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (ui_->entries->verticalScrollBar()->value() == scrollOffsetAtPress_)
            chooseEntry(index);
    });
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    applyCriteria();
}

GalleryDialog::~GalleryDialog()
{
    ui_->entries->setModel(nullptr); // the view outlives `filter_`
}

void GalleryDialog::addCategories(const Labs& labs)
{
    QListWidget& list = *ui_->categories;
    const auto addCategory = [&](const QString& text, const GalleryCategory& category) {
        categories_.push_back(category);
        auto* item = new QListWidgetItem(text, &list);
        item->setSizeHint({fontMetrics().horizontalAdvance(text) + 24, fontMetrics().height() + 12}); // for a finger
        return item;
    };
    const auto addHeading = [&](const QString& text) {
        QFont headingFont = font();
        headingFont.setBold(true);
        QListWidgetItem* item = addCategory(text, {});
        item->setFlags(Qt::NoItemFlags);
        item->setFont(headingFont);
        item->setData(Qt::ForegroundRole, palette().placeholderText());
        item->setData(Qt::TextAlignmentRole, QVariant::fromValue(Qt::AlignLeft | Qt::AlignBottom));
    };
    addCategory(tr("Everything"), {});
    addCategory(tr("Lessons"), {.onlyLessons = true});
    addHeading(tr("Topics"));
    for (const TopicSpec& spec : getTopicSpecs())
        addCategory(toQString(spec.label), {.topic = spec.topic});
    addHeading(tr("Labs"));
    for (const Lab* lab : labs)
        addCategory(toQString(lab->title), {.lab = lab});
    list.setCurrentRow(everythingRow);
    list.setFixedWidth(list.sizeHintForColumn(0) + list.verticalScrollBar()->sizeHint().width());
}

void GalleryDialog::openAt(const GalleryEntry* currentEntry, bool showsLessons)
{
    ui_->search->clear();
    if (showsLessons || ui_->categories->currentRow() == lessonsRow)
        ui_->categories->setCurrentRow(showsLessons ? lessonsRow : everythingRow);
    if (parentWidget())
        resize(size().boundedTo(parentWidget()->size() - QSize(40, 40)));
    open();
    ui_->search->setFocus();
    for (int row = 0; row < filter_.rowCount(); ++row) {
        if (&filter_.getEntry(row) == currentEntry)
            ui_->entries->setCurrentIndex(filter_.index(row, 0));
    }
    ui_->entries->scrollTo(ui_->entries->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void GalleryDialog::applyCriteria()
{
    filter_.setCriteria(categories_[std::max(0, ui_->categories->currentRow())], ui_->search->text());
    ui_->entries->setCurrentIndex(filter_.index(0, 0));
    ui_->entries->scrollToTop();
    ui_->matchCount->setText(filter_.rowCount() > 0 ? tr("Found: %1").arg(filter_.rowCount())
                                                    : tr("Nothing was found. Try fewer words, or another topic."));
}

void GalleryDialog::chooseEntry(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const GalleryEntry entry = filter_.getEntry(index.row());
    accept();
    Q_EMIT entryChosen(entry);
}

/// Down leads from the search field to the cards, and Enter or Space chooses one.
bool GalleryDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == ui_->search && key == Qt::Key_Down)
        ui_->entries->setFocus(Qt::TabFocusReason);
    else if (watched == ui_->entries && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        chooseEntry(ui_->entries->currentIndex());
    else
        return QDialog::eventFilter(watched, event);
    return true;
}

} // namespace impetus
