#pragma once

#include "model/Lab.h"

#include <QTextBrowser>

namespace impetus {

/// A lab's page from resources/science: Markdown, in which a paragraph between $$ is an equation.
class ScienceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ScienceView(const Lab& lab, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void buildDocument();

    const Lab& lab_;
};

} // namespace impetus
