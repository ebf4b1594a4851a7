#pragma once

#include <QFileDialog>

#include <vector>

namespace sudokucam::widgets {

struct FileKind {
    QString name;
    QStringList suffixes; ///< The usual one first.
};

// These return a dialog that is already open and deletes itself. Connect to its fileSelected. It starts in
// `folder`, or in the home folder if that does not exist.

QFileDialog* askWhatToOpen(QWidget& window, const QString& title, const QString& folder,
                           const FileKind& kind);

/// `name` is the proposed file name, and has a suffix of the first kind.
QFileDialog* askWhereToSave(QWidget& window, const QString& title, const QString& folder, const QString& name,
                            const std::vector<FileKind>& kinds);

} // namespace sudokucam::widgets
