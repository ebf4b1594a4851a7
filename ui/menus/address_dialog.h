#pragma once

#include "session/feed.h"

#include <QDialog>

class QLineEdit;

namespace sudokucam::menus {

/// Asks for a network camera's address. It deletes itself on closing.
class AddressDialog : public QDialog {
    Q_OBJECT

public:
    /// `need` is empty if the user opened the dialog from the menu.
    AddressDialog(const QString& address, std::optional<session::AddressNeed> need, QWidget* window);

signals:
    void chosen(const sudokucam::capture::NetworkAddress& address);

private:
    [[nodiscard]] std::optional<capture::NetworkAddress> entered() const;

    QLineEdit* address_;
    QLineEdit* user_;
    QLineEdit* password_;
};

} // namespace sudokucam::menus
