#include "widgets/file_dialog.h"

#include "widgets/widget_helpers.h"

#include <QCoreApplication>

namespace sudokucam::widgets {
namespace {

QFileDialog* makeFileDialog(QWidget& window, const QString& title, const QString& folder) {
    auto* dialog = new QFileDialog(&window, title,
                                   !folder.isEmpty() && QDir(folder).exists() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(dialog->sizeHint().boundedTo(roomOnScreen(window)));
    return dialog;
}

QString filterFor(const FileKind& kind) {
    return QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffixes.join(" *."));
}

} // namespace

QFileDialog* askWhatToOpen(QWidget& window, const QString& title, const QString& folder,
                           const FileKind& kind) {
    // Some desktops' dialogs match case, and cameras write .JPG.
    const FileKind inEitherCase{kind.name, kind.suffixes + kind.suffixes.join(' ').toUpper().split(' ')};
    QFileDialog* dialog = makeFileDialog(window, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(
        {filterFor(inEitherCase), QCoreApplication::translate("FileDialog", "All files (*)")});
    dialog->open();
    return dialog;
}

QFileDialog* askWhereToSave(QWidget& window, const QString& title, const QString& folder, const QString& name,
                            const std::vector<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << filterFor(kind);
    }
    QFileDialog* dialog = makeFileDialog(window, title, folder);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.front().suffixes.front());
    dialog->selectFile(name);
    QObject::connect(
        dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, kinds](const QString& filter) {
            dialog->setDefaultSuffix(kinds[std::max<qsizetype>(0, filters.indexOf(filter))].suffixes.front());
        });
    dialog->open();
    return dialog;
}

} // namespace sudokucam::widgets
