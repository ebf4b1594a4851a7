#pragma once

#include <QFile>

namespace sudokucam::media {

/// A regular file, open for reading. It is not a QFile, because Qt's decoders memory-map those, and a mapped
/// file that shrinks crashes the program.
class InputFile final : public QIODevice {
public:
    /// Throws store::FileError.
    explicit InputFile(const QString& path);

    [[nodiscard]] QString path() const { return file_.fileName(); }

    /// The current size, which may have changed since the file was opened.
    [[nodiscard]] qint64 size() const override { return file_.size(); }

    /// Up to `length` bytes. The position stays where it was.
    QByteArray bytesAt(qint64 offset, qint64 length);

    /// Throws store::FileError if a read has failed or the file has shrunk. Decoders mistake both for EOF.
    void requireIntact() const;

private:
    qint64 readData(char* data, qint64 length) override;
    qint64 writeData(const char* /*data*/, qint64 /*length*/) override { return -1; }

    QFile file_;
    qint64 sizeWhenOpened_ = 0;
    QString readFailure_;
};

} // namespace sudokucam::media
