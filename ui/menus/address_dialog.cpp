#include "menus/address_dialog.h"

#include "widgets/widget_helpers.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace sudokucam::menus {

AddressDialog::AddressDialog(const QString& address, std::optional<session::AddressNeed> need,
                             QWidget* window)
    : QDialog(window), address_(new QLineEdit(this)), user_(new QLineEdit(this)),
      password_(new QLineEdit(this)) {
    constexpr int kAddressCharacters = 48;
    setWindowTitle(tr("Network Camera"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* howTo = widgets::makePlainLabel(this);
    howTo->setWordWrap(true);
    if (need == session::AddressNeed::password) {
        howTo->setText(tr("The camera wants a user name and password, or has refused those given."));
    } else if (need == session::AddressNeed::remainder) {
        howTo->setText(
            tr("Add the rest of this camera's address. It was not saved, as it could hold a password."));
    } else {
        howTo->setText(
            tr("Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the "
               "address that it shows."));
    }
    address_->setObjectName("address");
    address_->setPlaceholderText("http://192.168.1.20:8080");
    address_->setMinimumWidth(kAddressCharacters * fontMetrics().averageCharWidth());
    address_->setText(QUrl(address).toString(QUrl::RemoveUserInfo));

    user_->setObjectName("user");
    user_->setPlaceholderText(tr("If it asks for one"));
    user_->setText(QUrl(address).userName());
    password_->setObjectName("password");
    password_->setPlaceholderText(tr("Never saved"));
    password_->setEchoMode(QLineEdit::Password);
    password_->setText(QUrl(address).password());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* connectButton = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    connectButton->setDefault(true);
    connectButton->setEnabled(entered().has_value());
    connect(address_, &QLineEdit::textChanged, this,
            [this, connectButton] { connectButton->setEnabled(entered().has_value()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(entered().value()); });

    auto* form = new QFormLayout(this);
    form->addRow(howTo);
    form->addRow(tr("&Address"), address_);
    form->addRow(tr("&User"), user_);
    form->addRow(tr("&Password"), password_);
    form->addRow(buttons);
    if (need == session::AddressNeed::password) {
        (user_->text().isEmpty() ? user_ : password_)->setFocus();
    } else if (need == session::AddressNeed::remainder) {
        // Qt selects all the text when the dialog is shown, so the first key would replace it.
        QTimer::singleShot(0, address_, [this] { address_->end(false); });
    }
}

std::optional<capture::NetworkAddress> AddressDialog::entered() const {
    const QString typed = address_->text().trimmed();
    QUrl url(typed.contains("://") ? typed : "http://" + typed);
    if (!user_->text().isEmpty() && url.userName().isEmpty()) {
        url.setUserName(user_->text());
    }
    if (!password_->text().isEmpty()) {
        url.setPassword(password_->text());
    }
    return capture::NetworkAddress::parse(url.toString(QUrl::FullyEncoded));
}

} // namespace sudokucam::menus
