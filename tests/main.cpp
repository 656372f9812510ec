#include "support/Experiments.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv)
{
    const auto& classes = impetus::test::getTestClasses();
    const auto entry = classes.find(argc > 1 ? argv[1] : "");
    if (entry == classes.end()) {
        std::cerr << "Usage: impetus_tests CLASS [FUNCTION]...\n";
        return 2;
    }
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    return QTest::qExec(entry->second().get(), argc - 1, argv + 1);
}
