#pragma once

#include <QMenu>

class QDialog;

namespace sudokucam::menus {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(QString snapshotFolder, QWidget* window);

private:
    void showHowToUse();
    void showAbout();
    [[nodiscard]] QString howToUseHtml() const;

    QString snapshotFolder_;
    QDialog* howToUse_ = nullptr; ///< Made when first wanted.
};

} // namespace sudokucam::menus
