#pragma once

#include <QFileDialog>

#include <vector>

namespace sudokucam::widgets {

struct FileKind {
    QString name;
    QStringList suffixes; ///< The usual one first.
};

// Each dialog is open already and deletes itself. Connect to its fileSelected.
// It begins in `folder`, or at home if there is no such folder.

QFileDialog* askWhatToOpen(QWidget& window, const QString& title, const QString& folder,
                           const FileKind& kind);

/// `name` is the one proposed, and is of the first kind.
QFileDialog* askWhereToSave(QWidget& window, const QString& title, const QString& folder, const QString& name,
                            const std::vector<FileKind>& kinds);

} // namespace sudokucam::widgets
