#include "menus/address_dialog.h"

#include "widgets/look.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sudokucam::menus {

AddressDialog::AddressDialog(const QString& lastAddress, QWidget* window)
    : QDialog(window), address_(new QLineEdit(this)), user_(new QLineEdit(this)),
      password_(new QLineEdit(this)) {
    constexpr int kAddressCharacters = 48;
    setWindowTitle(tr("Network Camera"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* howTo = widgets::makePlainLabel(this);
    howTo->setWordWrap(true);
    howTo->setText(
        tr("Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the "
           "address that it shows, with /video at the end."));
    address_->setObjectName("address");
    address_->setPlaceholderText("http://192.168.1.20:8080/video");
    address_->setMinimumWidth(kAddressCharacters * fontMetrics().averageCharWidth());
    address_->setText(QUrl(lastAddress).toString(QUrl::RemoveUserInfo));
    address_->selectAll();
    user_->setObjectName("user");
    user_->setPlaceholderText(tr("If it asks for one"));
    user_->setText(QUrl(lastAddress).userName());
    password_->setObjectName("password");
    password_->setPlaceholderText(tr("Never saved"));
    password_->setEchoMode(QLineEdit::Password);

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
